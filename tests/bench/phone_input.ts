/** How many frames pass between a swipe and the player's piece turning on the screen. */

import assert from "node:assert/strict";
import { playThrough } from "../../src/engine/playback.ts";
import { decodeReplay } from "../../src/engine/replay.ts";
import { rewind, takeSnapshot } from "../../src/engine/snapshot.ts";
import { startRun } from "../../src/engine/run.ts";
import { catalog } from "../../src/games/catalog.ts";
import { openArcade } from "../browser/arcade.ts";
import { reportAtMost } from "./report.ts";

const FRAMES = 16;

/** A piece has turned once it is this share of its width off its course, or this many degrees. */
const LEAST_SHIFT = 0.05;
const LEAST_DEGREES = 10;

/**
 * The swipe that starts a game, the one that turns, and after how many ticks that comes. A car turns
 * only in a gap, so it is swiped there. A snake turns at its next move, one in 13 ticks at first, so
 * it is swiped at every tick of a move.
 */
const TRIALS = {
  "dodge-em": { start: "right", turn: "down", after: [1], most: 2 },
  snake: { start: "down", turn: "left", after: [...Array(13).keys()].map((n) => 14 + n), most: 13 },
  "meteor-evader": { start: "down", turn: "left", after: [40], most: 2 },
};

/** Each following frame's picture, and the replay that the page recorded. */
async function follow(tab, path, start, ticks, turn) {
  await tab.open(path, "ready");
  await tab.fingers.swipe(start);
  await tab.ticks(ticks);
  if (turn) await tab.fingers.swipe(turn);
  const pictures = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    await tab.frames([1000 / 60]);
    pictures.push(await tab.page.locator(".field canvas").evaluate((canvas) => canvas.toDataURL()));
  }
  const replay = await tab.page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    const key = Object.keys(localStorage).find((key) => key.includes(".paused."));
    const { replay } = JSON.parse(localStorage[key]);
    localStorage.removeItem(key);
    return replay;
  });
  return { pictures, replay: decodeReplay(replay) };
}

/** Where the view put the piece in each of those frames. They fall halfway between two ticks. */
function pieces({ revisions, screen }, replay) {
  const first = takeSnapshot(startRun(revisions, replay, 1));
  return Array.from({ length: FRAMES }, (_, frame) => {
    const run = playThrough(revisions, replay);
    rewind(run, first, run.ticks - FRAMES + frame + 1);
    return screen(replay.mode).view.piece(run.state, { blend: 0.5, seconds: 0 }, 0);
  });
}

function hasTurned(piece, straight) {
  const degrees = Math.abs((piece.angle - straight.angle + 540) % 360 - 180);
  const shift = Math.hypot(piece.x - straight.x, piece.y - straight.y) / piece.size;
  return degrees >= LEAST_DEGREES || shift >= LEAST_SHIFT;
}

const arcade = await openArcade();
try {
  console.log("The frame after a swipe in which the player's piece has turned, at 60 Hz");
  for (const { about: { id, modes }, load } of catalog) {
    const cartridge = (await load()).default;
    const { start, turn, after, most } = TRIALS[id];
    const tab = await arcade.visit({ clock: "fake", seed: 1, reducedMotion: "reduce" });
    const path = `/play/${id}/${modes[0].id}`;
    const delays = [];
    for (const ticks of after) {
      const still = await follow(tab, path, start, ticks);
      const moved = await follow(tab, path, start, ticks, turn);
      const straight = pieces(cartridge, still.replay);
      const frame = pieces(cartridge, moved.replay)
        .findIndex((piece, at) => hasTurned(piece, straight[at]));
      assert.ok(frame < 0 || moved.pictures[frame] !== still.pictures[frame], "Nothing was drawn.");
      delays.push(frame < 0 ? Infinity : frame + 1);
    }
    const best = after.length > 1 ? `${Math.min(...delays)} at best, and at worst` : undefined;
    reportAtMost(id, Math.max(...delays), { most, unit: "" }, best);
    await tab.context.close();
  }
} finally {
  await arcade.close();
}
