import assert from "node:assert/strict";
import { autoplay } from "../../../src/engine/autoplay.ts";
import { createRandom } from "../../../src/engine/random.ts";
import { replayOf } from "../../../src/engine/run.ts";
import { encodeTrack } from "../../../src/engine/track.ts";
import { verify } from "../../../src/engine/verify.ts";
import { dodgeEm } from "../../../src/games/dodge_em/game.ts";
import { findRoute } from "../../../src/games/dodge_em/players/route.ts";
import { createArena, NORMAL_SPEED } from "../../../src/games/dodge_em/rules/arena.ts";
import { FAST, pressOf } from "../../../src/games/dodge_em/rules/input.ts";
import { LEVELS } from "../../../src/games/dodge_em/rules/levels.ts";
import { seeds } from "./driving.ts";

/** The most presses in any second of a track. Switching speed is a press too. */
function peakRate(track) {
  const presses = [];
  for (let at = 0, tick = 0; at < track.length; tick += track[at + 1], at += 2) {
    if (track[at] >= FAST && !(track[at - 2] >= FAST)) presses.push(tick);
    if (pressOf(track[at])) presses.push(...seeds(track[at + 1]).map((held) => tick + held));
  }
  return Math.max(
    ...presses.map((from) => presses.filter((t) => t >= from && t < from + 60).length),
  );
}

Deno.test("autoplay wins all four levels on 100 of 100 seeds, at most 5 presses a second", () => {
  const tracks = seeds(100).map((seed) => {
    const run = autoplay(dodgeEm, "classic", seed);
    const verdict = { score: 784, ending: "won", badge: "no-crash", ticks: run.ticks };
    assert.deepEqual(verify([dodgeEm], replayOf(run)), verdict, `seed ${seed}`);
    assert.ok(peakRate(run.tracks[0]) <= 5, `seed ${seed}`);
    return encodeTrack(run.tracks[0]);
  });
  assert.equal(new Set(tracks).size, 100);
});

Deno.test("every level has a way through from every start, without double speed", () => {
  for (const level of LEVELS) {
    for (const sides of [[1, 2], [2, 3], [3, 1]]) {
      assert.ok(findRoute(createArena(level, sides, NORMAL_SPEED), createRandom(1)));
    }
  }
});

Deno.test("autoplay goes twice round endless and then lets the game end", () => {
  for (const seed of seeds(10)) {
    const run = autoplay(dodgeEm, "endless", seed);
    assert.deepEqual([run.outcome.ending, run.state.clears], ["crashed", 8]);
    assert.ok(peakRate(run.tracks[0]) <= 5);
  }
});

Deno.test("autoplay plays versus to its end, and either seat can win", () => {
  const winners = seeds(12).map((seed) => {
    const run = autoplay(dodgeEm, "versus", seed);
    for (const track of run.tracks) assert.ok(peakRate(track) <= 5);
    return verify([dodgeEm], replayOf(run)).winner;
  });
  assert.ok(winners.includes(0) && winners.includes(1));
});
