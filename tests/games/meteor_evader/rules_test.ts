import assert from "node:assert/strict";
import * as fc from "fast-check";
import { formatSeconds } from "../../../src/engine/about.ts";
import { decodeReplay, encodeReplay } from "../../../src/engine/replay.ts";
import { IDLE, MAX_INPUT } from "../../../src/engine/rules.ts";
import { advance, replayOf, startRun } from "../../../src/engine/run.ts";
import { verify } from "../../../src/engine/verify.ts";
import { meteorEvader } from "../../../src/games/meteor_evader/game.ts";
import { classic } from "../../../src/games/meteor_evader/rules/classic.ts";
import { moveInput, moveX, moveY } from "../../../src/games/meteor_evader/rules/input.ts";
import { emptySky, hold, median, place } from "./scenes.ts";

function newRun(seed) {
  const setup = { game: "meteor-evader", mode: "classic", revision: 1, seed };
  return startRun(meteorEvader.revisions, { ...setup, origin: { kind: "fresh" } }, 1);
}

Deno.test("must: the ship is a 40 by 40 box that cannot leave the 800 by 800 field", () => {
  for (
    const [dx, dy, x, y] of [[-6, -6, 0, 0], [6, -6, 760, 0], [6, 6, 760, 760], [-6, 6, 0, 760]]
  ) {
    const state = emptySky();
    hold(state, 100, moveInput(dx, dy));
    assert.deepEqual(state.ship, { x, y, size: 40 });
  }
});

Deno.test("the ship slides along a wall", () => {
  const state = emptySky(0, 100);
  hold(state, 10, moveInput(-6, 6));
  assert.deepEqual([state.ship.x, state.ship.y], [0, 160]);
});

Deno.test("the accepted inputs are exactly the moves of at most 6 pixels on each axis", () => {
  const accepted = Array.from({ length: MAX_INPUT + 1 }, (_, input) => input).filter(
    classic.accepts,
  );
  assert.equal(accepted.length, 13 * 13);
  for (const input of accepted) {
    assert.ok(Math.abs(moveX(input)) <= 6 && Math.abs(moveY(input)) <= 6);
    assert.equal(moveInput(moveX(input), moveY(input)), input);
  }
  assert.equal(moveInput(0, 0), IDLE);
  assert.deepEqual([-1, 1.5, NaN].filter(classic.accepts), []);
});

Deno.test("nothing moves or counts before the first input, and nothing waits after it", () => {
  const run = newRun(1);
  assert.equal(advance(run, [IDLE]), undefined);
  assert.deepEqual(run.state, classic.start(1));
  advance(run, [moveInput(0, 1)]);
  advance(run, [IDLE]);
  assert.equal(run.state.ticks, 2);
});

/** Where a 20-pixel meteor just touches a ship at 380, 380, and the way into the ship from there. */
const TOUCHING = {
  "top": [390, 360, 0, 1],
  "right": [420, 390, -1, 0],
  "bottom": [390, 420, 0, -1],
  "left": [360, 390, 1, 0],
  "top left corner": [360, 360, 1, 1],
  "top right corner": [420, 360, -1, 1],
  "bottom right corner": [420, 420, -1, -1],
  "bottom left corner": [360, 420, 1, -1],
};

for (const [side, [x, y, dx, dy]] of Object.entries(TOUCHING)) {
  Deno.test(`must: at the ship's ${side}, touching is safe and one pixel of overlap is not`, () => {
    const flownInto = emptySky();
    place(flownInto, { x: x - dx, y: y - dy, vx: dx, vy: dy });
    hold(flownInto, 1);
    assert.equal(classic.outcome(flownInto), undefined);
    hold(flownInto, 1);
    assert.deepEqual(classic.outcome(flownInto), { score: 2, ending: "crashed" });

    const steeredInto = emptySky();
    place(steeredInto, { x, y });
    hold(steeredInto, 5);
    assert.equal(classic.outcome(steeredInto), undefined);
    hold(steeredInto, 1, moveInput(-dx, -dy));
    assert.deepEqual(classic.outcome(steeredInto), { score: 6, ending: "crashed" });
  });
}

Deno.test("must: a crash stops the timer, and the next game starts afresh", () => {
  const fresh = structuredClone(classic.start(3));
  const run = newRun(3);
  advance(run, [moveInput(1, 0)]);
  while (!run.outcome) advance(run, [IDLE]);
  const final = structuredClone(run.state);
  advance(run, [moveInput(6, 0)]);
  assert.deepEqual(run.state, final);
  assert.equal(run.outcome.score, run.ticks);
  assert.deepEqual(newRun(3).state, fresh);
});

Deno.test("a meteor that passes within 16 pixels is one near miss, once it is past", () => {
  for (const [clearance, misses] of [[0, 1], [16, 1], [17, 0]]) {
    const state = emptySky();
    place(state, { x: 300, y: 420 + clearance, vx: 4 });
    assert.deepEqual(hold(state, 25), []);
    assert.deepEqual(hold(state, 50).map(({ kind }) => kind), Array(misses).fill("near-miss"));
    assert.equal(state.nearMisses, misses);
  }
});

Deno.test("a meteor that hits is no near miss", () => {
  const state = emptySky();
  const { color, enters } = place(state, { x: 300, y: 390, vx: 4 });
  const meteor = { x: 364, y: 390, size: 20, color, enters };
  assert.deepEqual(hold(state, 16), [{ kind: "crash", seat: 0, meteor, ship: state.ship }]);
});

Deno.test("a ship that stands still at a corner, an edge or the centre lasts under 45 s at the median", () => {
  for (const x of [0, 380, 760]) {
    for (const y of [0, 380, 760]) {
      const ticks = Array.from({ length: 200 }, (_, seed) => {
        const state = classic.start(seed);
        Object.assign(state.ship, { x, y });
        while (!state.hit) classic.step(state, [IDLE]);
        return state.ticks;
      });
      console.log(`at ${x}, ${y}: ${formatSeconds(median(ticks))} s`);
      assert.ok(median(ticks) < 45 * 60);
    }
  }
});

Deno.test("any inputs keep the state valid, crash at the first overlap, and replay the same", () => {
  const moves = fc.array(
    fc.tuple(fc.integer({ min: 1, max: 168 }), fc.integer({ min: 1, max: 90 })),
    {
      minLength: 1,
    },
  );
  const property = fc.property(fc.nat(0xffffffff), moves, (seed, moves) => {
    const run = newRun(seed);
    const { ship, meteors } = run.state;
    const inputs = moves.flatMap(([input, ticks]) => Array(ticks).fill(input));
    while (!run.outcome) {
      advance(run, [inputs[run.ticks % inputs.length]]);
      assert.ok(ship.x >= 0 && ship.x <= 760 && ship.y >= 0 && ship.y <= 760);
      const overlap = meteors.some(({ x, y, size }) =>
        x < ship.x + 40 && ship.x < x + size && y < ship.y + 40 && ship.y < y + size
      );
      assert.equal(overlap, run.outcome !== undefined);
    }
    const stored = JSON.stringify(run.state);
    assert.doesNotMatch(stored, /\d\.\d/);
    assert.deepEqual(JSON.parse(stored), run.state);
    const verdict = verify([meteorEvader], decodeReplay(encodeReplay(replayOf(run))));
    assert.deepEqual(verdict, { ...run.outcome, ticks: run.ticks });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
