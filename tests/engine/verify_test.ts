import assert from "node:assert/strict";
import { autoplay } from "../../src/engine/autoplay.ts";
import { MAX_TICKS } from "../../src/engine/rules.ts";
import { advance, startRun } from "../../src/engine/run.ts";
import { verify } from "../../src/engine/verify.ts";
import { setup, STOP, tally } from "./tally.ts";

const check = (track, more) => verify([tally], { ...setup, tracks: [track], ...more });

Deno.test("the wait for the first input is neither counted nor recorded", () => {
  const run = startRun(tally.revisions, setup, 1);
  for (const input of [0, 0, 0, 2, 0, 0, STOP, 1]) advance(run, [input]);
  assert.equal(run.ticks, 4);
  assert.deepEqual(run.tracks, [[2, 1, 0, 2, STOP, 1]]);
});

Deno.test("a replay gets its score from the rules of its own revision", () => {
  assert.deepEqual(check([2, 3, STOP, 1]), { score: 15, ending: "stopped", ticks: 4 });
  assert.equal(check([2, 3, STOP, 1], { revision: 2 }).score, 30);
});

Deno.test("a run is ended at two hours, and its score stands", () => {
  assert.deepEqual(check([1, MAX_TICKS]), {
    score: MAX_TICKS,
    ending: "time-limit",
    ticks: MAX_TICKS,
  });
});

Deno.test("a replay that the rules refuse is refused with its cause", () => {
  const daily = { mode: "other", origin: { kind: "daily", day: "2026-12-25" } };
  const cases = [
    [[1, 5], {}, /unfinished after its 5 ticks/],
    [[STOP, 1, 0, 1], {}, /past the end/],
    [[0, 1, STOP, 1], {}, /makes no move/],
    [[10, 1], {}, /no input 10/],
    [[STOP, 1], { revision: 3 }, /no revision 3/],
    [[STOP, 1], { game: "chess" }, /no game chess/],
    [[STOP, 1], { mode: "constructor" }, /no game/],
    [[STOP, 1], { tracks: [[STOP, 1], [STOP, 1]] }, /mode is for 1 player,/],
    [[STOP, 1], daily, /no daily challenge/],
  ];
  for (const [track, more, message] of cases) {
    assert.throws(() => check(track, more), { name: "ReplayError", message });
  }
});

Deno.test("an autoplay that never moves is an error, not a hang", () => {
  assert.throws(() => autoplay(tally, "plain", 1), /makes no move/);
});
