import assert from "node:assert/strict";
import { arcadeTest, DESKTOP } from "./arcade.ts";
import { DODGE } from "./dodge_moves.ts";

const METEOR = "/play/meteor-evader/classic";

const savedReplay = ({ page }) =>
  page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    const key = Object.keys(localStorage).find((key) => key.includes(".paused."));
    return JSON.parse(localStorage[key]).replay;
  });

/** Puts whatever the second selector names under the finger that has just tapped the first. */
async function doubleTapOnto(tab, first, second) {
  const at = await tab.fingers.centreOf(first);
  const place = `position: fixed !important; z-index: 9; width: 80px; left: ${at.x - 40}px`;
  await tab.page.evaluate(
    (rule) =>
      void document.styleSheets[0].insertRule(rule, document.styleSheets[0].cssRules.length),
    `${second} { ${place}; top: ${at.y - 22}px }`,
  );
  await tab.fingers.doubleTap(at);
}

arcadeTest("a press meant for one screen does not land on the next", async (arcade, t) => {
  await t.step("a double tap on Pause leaves the switches alone", async () => {
    const tab = await arcade.visit({ clock: "fake", hurried: true });
    await tab.open(DODGE, "ready");
    await tab.sheetsLoaded();
    await doubleTapOnto(tab, "[aria-label=Pause]", ".switch:nth-child(2)");
    const music = tab.page.getByRole("switch", { name: "Music" });
    assert.equal(await music.isChecked(), true);
    await tab.page.waitForTimeout(450);
    await music.tap();
    assert.equal(await music.isChecked(), false);
  });

  await t.step("a double tap on Delete everything only asks", async () => {
    const tab = await arcade.visit({ clock: "fake", hurried: true });
    await tab.open(METEOR, "ready");
    await tab.idleToEnd();
    await tab.page.getByText("Rank #1").waitFor();
    await tab.open("/me");
    await tab.unfold();
    await tab.control("Delete everything").scrollIntoViewIfNeeded();
    await doubleTapOnto(tab, "text=Delete everything", ".confirm .danger");
    await tab.control("Yes, delete").waitFor();
    await tab.page.goBack();
    await tab.control("Yes, delete").waitFor({ state: "detached" });
    assert.equal((await arcade.host.api("/boards/meteor-evader/classic")).entries.length, 1);
  });

  await t.step("a tap or a drag in a countdown is not played afterwards", async () => {
    for (const path of ["/play/snake/single", METEOR]) {
      const replays = [];
      for (const fidget of [false, true]) {
        const tab = await arcade.visit({ clock: "fake", seed: 1 });
        await tab.open(path, "ready");
        await tab.fingers.swipe("up");
        await tab.ticks(10);
        await tab.control("Pause").tap();
        await tab.control("Continue").tap();
        await tab.reach("countdown");
        if (fidget) await (path === METEOR ? tab.fingers.swipe("left") : tab.fingers.tap());
        await tab.ticks(102);
        replays.push(await savedReplay(tab));
        await tab.context.close();
      }
      assert.equal(replays[1], replays[0]);
    }
  });

  await t.step("Space, held through the last crash, does not play again", async () => {
    const tab = await arcade.visit({ clock: "fake", seed: 1, viewport: DESKTOP });
    const { keyboard } = tab.page;
    await tab.open(DODGE, "ready");
    await keyboard.down("Space");
    await tab.idleToEnd(() => keyboard.press("ArrowRight"));
    await keyboard.down("Space");
    await keyboard.up("Space");
    assert.equal(await tab.phase(), "over");
    await keyboard.press("Space");
    await tab.reach("ready");
  });
});

arcadeTest("Back closes High scores and Help, and then leaves the game", async (arcade) => {
  const tab = await arcade.visit({ clock: "fake" });
  const back = () => tab.page.evaluate(() => history.back());
  await tab.open("/");
  await tab.control("Play Snake").tap();
  await tab.control("Pause").tap();
  for (const page of ["2 See high-scores", "3 Help"]) {
    await tab.control(page).tap();
    await tab.control("Back").waitFor();
    await back();
    await tab.control("5 Continue").waitFor();
  }
  // A page that was closed by its button costs no extra Back.
  await tab.control("3 Help").tap();
  await tab.control("Back").tap();
  await back();
  await tab.page.locator("main.home").waitFor();
});
