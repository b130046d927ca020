import assert from "node:assert/strict";
import { decodeReplay } from "../../src/engine/replay.ts";
import { verify, verifyPartial } from "../../src/engine/verify.ts";
import { games } from "../../src/games/rules.ts";
import { arcadeTest } from "./arcade.ts";
import { visitFromAfar } from "./room_visitor.ts";

/** Runs in the page, so that it leaves before a snake can crash, however busy the machine is. */
function leaveOncePlaying() {
  const timer = setInterval(() => {
    if (!document.querySelector('main[data-phase="playing"]')) return;
    clearInterval(timer);
    location.href = "about:blank";
  }, 50);
}

/** The maker opens the mode's link, and the friend taps Join. Each makes a move during the count. */
async function beginDuel([ada, ben], mode, swipes) {
  await ada.open(`/room?new=${mode}`, "lobby");
  await ada.press("Share");
  await ada.page.locator("dialog.share").waitFor();
  await ben.open(ada.path(), "lobby");
  await ben.press("Join");
  await Promise.all([ada, ben].map(async ({ page, fingers }, index) => {
    await page.locator(".own-piece").waitFor();
    await page.locator("dialog.share").waitFor({ state: "detached" });
    await fingers.swipe(swipes[index]);
  }));
}

/** The duel waits while one phone loads the page again, which needs no tap. */
async function reloadInDuel([ada, ben]) {
  const link = ben.page.url();
  await ben.page.evaluate(leaveOncePlaying);
  await ben.page.waitForURL("about:blank");
  await ada.page.getByText("Waiting for").waitFor();
  await ben.page.goto(link);
  await ben.page.locator(".own-piece").waitFor();
  await ada.page.locator(".duel-wait").waitFor({ state: "detached" });
}

/** Checks that both phones show the server's result, and gives it with its replay. */
async function finishDuel(arcade, phones) {
  await Promise.all(phones.map((phone) => phone.reach("podium")));
  const { rounds: [{ results }] } = await arcade.host.api(
    phones[0].path().replace("room", "rooms"),
  );
  assert.equal(results[0].replay, results[1].replay);
  assert.deepEqual(await phones[0].standings(), await phones[1].standings());
  const replay = decodeReplay(results[0].replay);
  const { rules, state } = verifyPartial(games, replay);
  assert.deepEqual(
    results.map(({ score }) => score).sort(),
    [0, 1].map((seat) => rules.score(state, seat)).sort(),
  );
  return { results, replay };
}

const firstPresses = ({ tracks }) =>
  tracks.map((track) => track.find((value, at) => at % 2 === 0 && value > 0));

arcadeTest(
  "two phones duel by touch through a slow line, with a reload in mid-duel",
  async (arcade, t) => {
    await using ada = await visitFromAfar(arcade);
    await using ben = await visitFromAfar(arcade);
    const phones = [ada, ben];

    await t.step("Snake is played to its end, and Again is one tap for either", async () => {
      await beginDuel(phones, "snake/two-players", ["right", "left"]);
      await reloadInDuel(phones);
      const { results, replay } = await finishDuel(arcade, phones);
      assert.deepEqual(firstPresses(replay).sort(), [2, 4]);
      const { winner } = verify(games, replay);
      assert.deepEqual(results.map(({ place }) => place), winner === null ? [1, 1] : [1, 2]);
      const sides = await ben.page.locator(".duel-tally .side").allTextContents();
      assert.deepEqual(sides.map((side) => side.slice(0, 2)), ["P1", "P2"]);
      await ben.press("Again");
      await ada.page.locator(".own-piece").waitFor();
    });

    await t.step(
      "Dodge 'Em is won by forfeit, and its unfinished replay can be shared",
      async () => {
        await beginDuel(phones, "dodge-em/versus", ["down", "down"]);
        await reloadInDuel(phones);
        await ada.page.locator('[data-hud="score-1"]').getByText(/^[1-9]/).waitFor();
        await ben.press("Room");
        await ben.press("Stop playing");
        await ben.page.locator("main.home").waitFor();
        await ada.page.getByText("You win!").waitFor();
        await ben.open(ada.path());
        const { results, replay } = await finishDuel(arcade, phones);
        assert.equal(firstPresses(replay)[0], 3);
        assert.throws(() => verify(games, replay), /unfinished/);
        await ben.open(`/watch#${results[0].replay}`);
        await ben.page.locator(".replay-player canvas").waitFor();
      },
    );
  },
);
