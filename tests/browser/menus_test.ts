import assert from "node:assert/strict";
import { games } from "../../src/games/rules.ts";
import { calmTest, DESKTOP } from "./arcade.ts";
import { DODGE } from "./dodge_moves.ts";

const FOUR = ["1 Start a new game", "2 See high-scores", "3 Help", "4 Exit"];
const choices = (tab) => tab.page.locator(".choices button").allTextContents();
const heading = (tab, name) => tab.page.getByRole("heading", { name, exact: true }).waitFor();

calmTest(
  "every game's menu offers 1 Start, 2 High-scores, 3 Help and 4 Exit, by key or tap",
  async (arcade) => {
    for (const viewport of [DESKTOP, undefined]) {
      const tab = await arcade.visit({ clock: "fake", viewport });
      const choose = (number) =>
        viewport ? tab.page.keyboard.press(`${number}`) : tab.control(FOUR[number - 1]).tap();
      const back = () => viewport ? tab.page.keyboard.press("Escape") : tab.control("Back").tap();
      for (const { about } of games) {
        await tab.open(`/play/${about.id}`, "menu");
        assert.deepEqual(await choices(tab), FOUR);
        await choose(2);
        await heading(tab, "Top ten");
        await back();
        await choose(3);
        await heading(tab, "Controls");
        assert.ok((await tab.page.locator(".help section").first().textContent()).length > 200);
        assert.ok((await tab.page.locator(".help kbd").allTextContents()).includes("W"));
        await back();
        await choose(1);
        await tab.reach("ready");
        await tab.page.goBack();
        await tab.reach("menu");
        await choose(4);
        await tab.page.locator("main.home").waitFor();
      }
      await tab.context.close();
    }
  },
);

calmTest(
  "P pauses and shows those four and 5 Continue, which counts down first",
  async (arcade) => {
    const tab = await arcade.visit({ clock: "fake", viewport: DESKTOP });
    const { keyboard } = tab.page;
    await tab.open("/play/meteor-evader/classic", "ready");
    await tab.ticks(60);
    assert.equal(await tab.hud("time"), 0);
    await keyboard.press("w");
    await tab.ticks(30);
    for (const key of ["p", "Escape"]) {
      await keyboard.press(key);
      await tab.reach("paused");
      assert.deepEqual(await choices(tab), [...FOUR, "5 Continue"]);
      await tab.ticks(120);
      await keyboard.press("5");
      await tab.ticks(80);
      assert.deepEqual([await tab.phase(), await tab.hud("time")], ["countdown", 0.5]);
      while (await tab.phase() === "countdown") await tab.ticks(1);
      assert.deepEqual([await tab.phase(), await tab.hud("time")], ["playing", 0.5]);
    }
    await keyboard.press("p");
    await tab.reach("paused");
    await keyboard.press("1");
    await tab.reach("ready");
    assert.equal(await tab.hud("time"), 0);
  },
);

calmTest("the score and the lives left show at the top of the screen", async (arcade) => {
  for (const viewport of [{ width: 320, height: 568 }, { width: 844, height: 390 }, DESKTOP]) {
    const tab = await arcade.visit({ clock: "fake", viewport });
    await tab.open(DODGE, "ready");
    assert.deepEqual([await tab.hud("score"), await tab.hud("lives")], [0, 3]);
    for (const key of ["score", "lives"]) {
      assert.ok((await tab.fingers.centreOf(`[data-hud=${key}]`)).y < viewport.height / 8);
    }
    await tab.context.close();
  }
});

calmTest(
  "after a game each player is asked their name once, and keeps their own best",
  async (arcade) => {
    const tab = await arcade.visit({ clock: "fake" });
    const asked = () => tab.page.getByLabel("Your name").isVisible();
    await tab.open(DODGE, "ready");
    await tab.idleToEnd();
    const first = await tab.hud("score");
    await tab.page.getByLabel("Your name").fill("x".repeat(21));
    await tab.control("Save").tap();
    await tab.page.getByRole("alert").getByText("at most 20").waitFor();
    await tab.page.getByLabel("Your name").fill("Ann");
    await tab.control("Save").tap();
    await tab.control("Play again").tap();
    await tab.reach("ready");
    assert.equal(await tab.hud("best"), first);
    assert.match(await tab.page.locator(".byline").textContent(), /^Ann/);
    await tab.idleToEnd();
    assert.equal(await asked(), false);

    await tab.control("More").tap();
    await tab.control("Add a player").tap();
    await tab.control("Play again").tap();
    await tab.reach("ready");
    assert.equal(await tab.hud("best"), 0);
    await tab.idleToEnd();
    await tab.control("Skip").tap();
    assert.equal(await asked(), false);
    await tab.page.getByText(/Rank #\d/).waitFor();
    assert.equal((await arcade.host.api("/boards/dodge-em/classic")).entries.length, 2);

    await tab.control("More").tap();
    await tab.control("Ann").tap();
    await tab.control("High scores").tap();
    await heading(tab, "Ann's best");
    assert.equal(
      await tab.page.locator("section", { hasText: "Ann's best" }).locator("li").count(),
      2,
    );
  },
);

calmTest("the end screen ignores the thumb that was still steering", async (arcade) => {
  const tab = await arcade.visit({ clock: "fake" });
  await tab.open("/play/snake/single", "ready");
  // The screen's own timer is held, so that a slow machine cannot let it run out.
  await tab.page.evaluate(() => {
    const real = setTimeout;
    globalThis.setTimeout = (act, ms, ...rest) => ms === 400 ? 0 : real(act, ms, ...rest);
  });
  await tab.fingers.swipe("up");
  while (await tab.phase() !== "over") await tab.ticks(60);
  await tab.fingers.tap(await tab.fingers.centreOf(".again"));
  await tab.page.keyboard.press("1");
  await tab.ticks(1);
  assert.equal(await tab.phase(), "over");
});

calmTest("Play again takes one tap, also straight after a quick swipe", async (arcade) => {
  const tab = await arcade.visit({ clock: "fake" });
  await tab.open("/play/snake/single", "ready");
  // Chromium takes about one such swipe in two for a fling.
  for (let game = 0; game < 4; game++) {
    await tab.idleToEnd();
    await tab.control("Play again").tap();
    await tab.reach("ready");
  }
});

calmTest("Continue is in view on small screens, and a saved duel is not lost", async (arcade) => {
  for (const viewport of [{ width: 360, height: 640 }, { width: 568, height: 280 }]) {
    const tab = await arcade.visit({ clock: "fake", seed: 1, viewport });
    const assertContinueInView = async () => {
      const { y, height } = await tab.control("5 Continue").boundingBox();
      assert.ok(y + height <= viewport.height, `It ends at ${y + height} of ${viewport.height}.`);
    };
    await tab.open("/play/snake/two-players", "ready");
    for (const key of ["d", "ArrowLeft"]) await tab.page.keyboard.press(key);
    await tab.ticks(14);
    await tab.control("Pause").tap();
    await assertContinueInView();
    await tab.open("/play/snake?mode=two-players", "menu");
    await assertContinueInView();
    await tab.open("/friends");
    await tab.control("Two Players").tap();
    await tab.reach("paused");
    await tab.open("/play/snake/single?practice", "ready");
    await tab.control("Pause").tap();
    await assertContinueInView();
    await tab.context.close();
  }
});
