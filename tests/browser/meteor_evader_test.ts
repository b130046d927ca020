import assert from "node:assert/strict";
import { formatSeconds } from "../../src/engine/about.ts";
import { decodeReplay } from "../../src/engine/replay.ts";
import { IDLE } from "../../src/engine/rules.ts";
import { advance, startRun } from "../../src/engine/run.ts";
import { decodeTrack, trackTicks } from "../../src/engine/track.ts";
import { meteorEvader } from "../../src/games/meteor_evader/game.ts";
import { moveInput, moveX, moveY } from "../../src/games/meteor_evader/rules/input.ts";
import { arcadeTest, DESKTOP } from "./arcade.ts";

const PLAY = "/play/meteor-evader/classic";
const SEED = 3;

/** Autoplay for some ticks, then a ship left to its fate. */
function shortRun(flownTicks) {
  const setup = { game: "meteor-evader", mode: "classic", revision: 1, seed: SEED };
  const run = startRun(meteorEvader.revisions, { ...setup, origin: { kind: "fresh" } }, 1);
  const pilot = meteorEvader.autoplay("classic", 0, SEED);
  while (!run.outcome) advance(run, [run.ticks < flownTicks ? pilot.input(run.state) : IDLE]);
  return run;
}

/** Flies a track with one flick for each move, and a new landing for each flick. */
async function dragThrough(tab, track) {
  const { width } = await tab.page.locator(".field canvas").boundingBox();
  for (let at = 0; at < track.length; at += 2) {
    const [input, ticks] = track.slice(at);
    await tab.fingers.down({ x: 150 + at % 7 * 15, y: 680 });
    for (let left = ticks; left > 0; left -= 12) {
      const pixels = Math.min(left, 12) * width / 800;
      if (input) await tab.fingers.move({ dx: moveX(input) * pixels, dy: moveY(input) * pixels });
      await tab.ticks(Math.min(left, 12));
    }
    await tab.fingers.up();
  }
}

async function storedRun(tab, host) {
  await tab.page.locator('.standing[data-status="sent"]').waitFor();
  const { entries: [{ run }] } = await host.api("/boards/meteor-evader/classic");
  return await host.api(`/runs/${run}`);
}

arcadeTest("Meteor Evader in a browser", async ({ visit, host }, t) => {
  const expected = shortRun(600);
  const seconds = formatSeconds(expected.ticks);
  const tab = await visit({ clock: "fake", seed: SEED, offline: true });

  await t.step("a run played by dragging has one time on the screen and the server", async () => {
    await tab.open(PLAY, "ready");
    await dragThrough(tab, expected.tracks[0]);
    await tab.endSheet();
    assert.equal(await tab.hud("time"), Number(seconds));
    assert.equal(await tab.page.locator(".final").textContent(), `${seconds} s`);
    const { score, replay } = await storedRun(tab, host);
    assert.equal(score, expected.ticks);
    assert.deepEqual(decodeReplay(replay).tracks, expected.tracks);
  });

  await t.step(
    "must: the game resets, and a shorter run leaves the longest time shown",
    async () => {
      await tab.control("Play again").click();
      await tab.reach("ready");
      assert.equal(await tab.hud("time"), 0);
      await tab.idleToEnd();
      assert.ok(await tab.hud("time") < Number(seconds));
      await tab.page.getByText(`Your best: ${seconds} s`).waitFor();
    },
  );

  await t.step("must: the longest time is still there after a reload with no network", async () => {
    await tab.offlineReady();
    await host.stop();
    await tab.context.setOffline(true);
    await tab.page.reload();
    await tab.reach("ready");
    assert.equal(await tab.hud("best"), Number(seconds));
  });
});

arcadeTest("a finger clears a course with a well, after a crash and one tap", async ({ visit }) => {
  const tab = await visit({ clock: "fake" });
  await tab.open("/tour/meteor-evader/12", "ready");
  await dragThrough(tab, [moveInput(0, -6), 48]);
  await tab.reach("over");
  await tab.page.locator(".again-prompt").waitFor();
  await tab.fingers.tap({ x: 195, y: 700 });
  await tab.reach("ready");
  const route = decodeTrack(meteorEvader.courses.tour[11].route);
  await dragThrough(tab, route);
  await tab.endSheet();
  assert.equal(await tab.hud("time"), Number(formatSeconds(trackTicks(route))));
  assert.equal(await tab.hud("left"), 0);
});

arcadeTest("must: W, A, S and D fly Meteor Evader's ship", async ({ visit, host }) => {
  const tab = await visit({ viewport: DESKTOP, clock: "fake", seed: SEED });
  await tab.open(PLAY, "ready");
  for (const key of ["KeyW", "KeyA", "KeyS", "KeyD"]) {
    await tab.page.keyboard.down(key);
    await tab.ticks(4);
    await tab.page.keyboard.up(key);
  }
  await tab.idleToEnd();
  const [track] = decodeReplay((await storedRun(tab, host)).replay).tracks;
  const moves = [[0, -6], [-6, 0], [0, 6], [6, 0]];
  assert.deepEqual(track.slice(0, 8), moves.flatMap(([dx, dy]) => [moveInput(dx, dy), 4]));
});
