import assert from "node:assert/strict";
import * as fc from "fast-check";
import { autoplay } from "../../src/engine/autoplay.ts";
import { allModes, findMode, slug } from "../../src/engine/modes.ts";
import { playThrough } from "../../src/engine/playback.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { IDLE } from "../../src/engine/rules.ts";
import { advance, replayOf, startRun } from "../../src/engine/run.ts";
import { restoreSnapshot, rewind, rewindBy, takeSnapshot } from "../../src/engine/snapshot.ts";
import { playTrack } from "../../src/engine/track.ts";
import { games } from "../../src/games/rules.ts";

/** Each tick's inputs, a seat at a time. */
function inputsOf({ tracks, ticks }) {
  const sources = tracks.map(playTrack);
  return Array.from({ length: ticks }, () => sources.map((source) => source.input()));
}

const endOf = (run) => ({ state: run.state, end: run.outcome, text: encodeReplay(replayOf(run)) });

for (const gameMode of allModes(games)) {
  const { game: about, mode } = gameMode;
  const game = findMode(games, { game: about.id }).entry;
  Deno.test(`${slug(gameMode)}: a run taken back to any tick, and given the same inputs, ends the same`, () => {
    const wholes = game.revisions[mode.id]
      .map((_, index) => autoplay(game, mode.id, 3, undefined, index + 1));
    fc.assert(
      fc.property(fc.constantFrom(...wholes), fc.nat(), fc.nat(300), (whole, place, detour) => {
        const inputs = inputsOf(whole);
        const tick = place % (whole.ticks + 1);
        const first = takeSnapshot(startRun(game.revisions, whole.setup, mode.players));
        const run = playThrough(game.revisions, replayOf(whole));
        rewind(run, first, tick);
        assert.equal(run.ticks, tick);

        // Another future must leave no trace either.
        const snapshot = takeSnapshot(run);
        for (const other of inputs.slice(0, detour)) advance(run, other);
        restoreSnapshot(run, snapshot);

        for (const same of inputs.slice(tick)) advance(run, same);
        assert.deepEqual(endOf(run), endOf(whole));
      }),
      { seed: 11, numRuns: 12 },
    );
  });
}

Deno.test("a run is taken back no further than the start of its last life", () => {
  const { revisions } = findMode(games, { game: "dodge-em" }).entry;
  const setup = { game: "dodge-em", mode: "classic", revision: 1, seed: 1 };
  const run = startRun(revisions, setup, 1);
  const first = takeSnapshot(run);
  const lives = [];
  while (!run.outcome) {
    if (advance(run, [IDLE])) continue;
    lives.push(run.ticks);
    assert.ok(advance(run, [1]));
  }
  assert.equal(lives.length, 3);
  const end = run.ticks;
  rewindBy(run, first, 10);
  assert.equal(run.ticks, end - 10);
  rewindBy(run, first, end);
  assert.equal(run.ticks, lives[2]);
});
