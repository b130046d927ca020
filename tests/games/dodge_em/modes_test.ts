import assert from "node:assert/strict";
import * as fc from "fast-check";
import { playThrough } from "../../../src/engine/playback.ts";
import { decodeReplay, encodeReplay } from "../../../src/engine/replay.ts";
import { advance, replayOf } from "../../../src/engine/run.ts";
import cartridge from "../../../src/games/dodge_em/cartridge.ts";
import { FAST, PRESS } from "../../../src/games/dodge_em/rules/input.ts";
import { brownSeat } from "../../../src/games/dodge_em/rules/match.ts";
import { revisions } from "../../../src/games/dodge_em/rules/revisions.ts";
import { CELL, RIGHT, TOP } from "../../../src/games/dodge_em/rules/roadways.ts";
import { clear, crash, endBreak, leaveOneBox, newRun, put, seeds, until } from "./driving.ts";

const boxesIn = (events) => events.filter(({ kind }) => kind === "box").length;

function figures({ setup, state }) {
  const { figures } = cartridge.screen(setup.mode).readout(state);
  return Object.fromEntries(figures.map(({ key, value }) => [key, value]));
}

function assertFreshStart({ arena }) {
  assert.deepEqual([arena.player.x, arena.player.y], [0, -5 * CELL]);
  assert.deepEqual(arena.boxes, Array(96).fill(1));
  for (const car of arena.opponents) assert.deepEqual([car.roadway, car.along], [0, 0]);
}

Deno.test("the player starts in the middle of the topmost roadway", () => {
  assertFreshStart(newRun().state);
});

Deno.test("each opponent starts on that roadway at a random turn, at least one turn away", () => {
  const starts = seeds(60).map((seed) => {
    const [{ x, y }] = newRun("classic", seed).state.arena.opponents;
    return `${x / CELL},${y / CELL}`;
  });
  assert.deepEqual(new Set(starts), new Set(["5,0", "0,5", "-5,0"]));
});

Deno.test("two opponents never start in one place", () => {
  const pairs = seeds(100).map((seed) => {
    const run = newRun("classic", seed);
    for (let level = 1; level < 4; level++) clear(run);
    return run.state.arena.opponents.map(({ side }) => side).join("");
  });
  assert.deepEqual(new Set(pairs), new Set(["12", "13", "21", "23", "31", "32"]));
});

Deno.test("a gift box is one point", () => {
  const run = newRun();
  const boxes = boxesIn(crash(run));
  assert.ok(boxes >= 4);
  assert.equal(run.rules.score(run.state), boxes);
});

Deno.test("there are three lives; a collision costs one and refills the arena with boxes", () => {
  const run = newRun();
  for (const lives of ["2", "1"]) {
    crash(run);
    assert.equal(figures(run).lives, lives);
    assert.equal(run.outcome, undefined);
    assertFreshStart(run.state);
  }
  crash(run);
  assert.equal(run.outcome.ending, "crashed");
});

Deno.test("score and level stay after a collision", () => {
  const run = newRun();
  clear(run);
  const boxes = boxesIn(crash(run));
  assert.deepEqual([figures(run).score, figures(run).level], [String(101 + boxes), "2"]);
});

Deno.test("the score and the lives left show at the top of the screen, with level and time", () => {
  const run = newRun();
  assert.deepEqual(figures(run), { score: "0", lives: "3", level: "1", time: "0" });
  const score = String(boxesIn(crash(run)));
  const time = String(Math.floor(run.ticks / 60));
  assert.deepEqual(figures(run), { score, lives: "2", level: "1", time });
});

Deno.test("picking up every box gives 100 points, refills, restarts the cars and begins the next level", () => {
  const run = newRun();
  clear(run);
  assert.deepEqual([figures(run).score, figures(run).level], ["101", "2"]);
  assertFreshStart(run.state);
});

Deno.test('after level 4 the game shows "You won!" and ends', () => {
  const run = newRun();
  for (let level = 1; level <= 4; level++) {
    assert.equal(run.outcome, undefined);
    clear(run);
  }
  assert.deepEqual(run.outcome, { score: 404, ending: "won", badge: "no-crash" });
  assert.equal(cartridge.screen("classic").ending(run.state, run.outcome).title, "You won!");
  assert.equal(figures(run).level, "4");
});

Deno.test("a win after a crash has no badge", () => {
  const run = newRun();
  const boxes = boxesIn(crash(run));
  for (let level = 1; level <= 4; level++) clear(run);
  assert.deepEqual(run.outcome, { score: 404 + boxes, ending: "won" });
});

Deno.test("the last box wins over a collision on the same tick", () => {
  for (const [last, crashes, clears] of [[true, 0, 1], [false, 1, 0]]) {
    const run = newRun();
    const { arena } = run.state;
    if (last) leaveOneBox(arena);
    put(arena.player, TOP, 0, 0.74 * CELL);
    put(arena.opponents[0], TOP, 0, -1.45 * CELL);
    advance(run, [PRESS.right]);
    assert.deepEqual([run.state.crashes, run.state.clears], [crashes, clears]);
  }
});

Deno.test("the cars wait for a direction, which is taken at the starting turn", () => {
  const run = newRun();
  assert.equal(advance(run, [0]), undefined);
  assert.equal(advance(run, [FAST]), undefined);
  advance(run, [PRESS.down]);
  assert.deepEqual([run.ticks, run.state.arena.player.roadway], [1, 1]);
});

Deno.test("after a crash or a level, presses are dropped for half a second and the cars wait", () => {
  for (const end of [crash, clear]) {
    const run = newRun();
    end(run);
    for (let tick = 0; tick < 30; tick++) advance(run, [PRESS.down]);
    assertFreshStart(run.state);
    assert.equal(advance(run, [0]), undefined);
    advance(run, [PRESS.down]);
    assert.equal(run.state.arena.player.roadway, 1);
  }
});

Deno.test("only a press, double speed or both are inputs", () => {
  const accepted = seeds(512).filter(revisions.classic[0].accepts);
  assert.deepEqual(accepted, [0, 1, 2, 3, 4, 8, 9, 10, 11, 12]);
});

Deno.test("endless repeats the four levels, a tenth faster each time round, until the lives are gone", () => {
  const run = newRun("endless");
  const seen = seeds(9).map(() => {
    const { speed, opponents, chaseAt } = run.state.arena;
    clear(run);
    return [speed, opponents.length, chaseAt.length, opponents[0].fast];
  });
  const levels = [[1, 2, false], [1, 4, false], [1, 4, true], [2, 4, false]];
  const expected = [100, 110, 121].flatMap((speed) => levels.map((level) => [speed, ...level]));
  assert.deepEqual(seen, expected.slice(0, 9));
  for (let life = 0; life < 3; life++) crash(run);
  assert.equal(run.outcome.ending, "crashed");
  assert.equal(figures(run).level, "10");
});

Deno.test("endless stops getting faster at half a cell a tick", () => {
  const run = newRun("endless");
  for (let level = 0; level < 100; level++) clear(run);
  assert.equal(run.state.arena.speed, CELL / 2);
});

Deno.test("in versus the second player drives the blue car, one roadway a turn", () => {
  const run = newRun("versus");
  const { player, opponents: [blue] } = run.state.arena;
  put(blue, RIGHT, 0, 0);
  advance(run, [PRESS.down, PRESS.left]);
  advance(run, [PRESS.down, PRESS.down]);
  advance(run, [0, PRESS.down + FAST]);
  assert.deepEqual([player.roadway, player.fast, blue.roadway, blue.fast], [2, false, 0, true]);
  until(() => blue.side === 2, () => advance(run, [0, 0]));
  assert.equal(blue.roadway, 1);
});

Deno.test("in versus only the brown car's driver starts a round", () => {
  const run = newRun("versus");
  assert.equal(advance(run, [0, PRESS.down]), undefined);
  crash(run);
  endBreak(run);
  assert.equal(advance(run, [PRESS.down, 0]), undefined);
  assert.ok(advance(run, [0, PRESS.down]));
});

Deno.test("in versus the roles swap after each crash or cleared arena, three times each, and most points wins", () => {
  const run = newRun("versus");
  const points = [0, 0];
  for (const [round, end] of [crash, clear, crash, crash, crash, crash].entries()) {
    assert.equal(run.outcome, undefined);
    assert.equal(brownSeat(run.state), round % 2);
    const names = cartridge.screen("versus").readout(run.state).seats.map(({ name }) => name);
    assert.match(names[round % 2], /brown/);
    assert.match(names[1 - round % 2], /blue/);
    points[round % 2] += boxesIn(end(run)) + (end === clear ? 100 : 0);
  }
  assert.deepEqual(run.state.scores, points);
  assert.deepEqual(run.outcome, { score: points[0], ending: "won", winner: 1 });
  assert.equal(cartridge.screen("versus").ending(run.state, run.outcome).title, "Player 2 wins!");
});

Deno.test("in versus both players meet the same starts, so the same driving is a tie", () => {
  const scores = seeds(20).map((seed) => {
    const run = newRun("versus", seed);
    while (!run.outcome) crash(run);
    assert.deepEqual([run.outcome.ending, run.outcome.winner], ["tie", null]);
    return run.outcome.score;
  });
  assert.ok(new Set(scores).size > 3);
});

const anyInput = fc.constantFrom(0, 1, 2, 3, 4, 8, 9, 10, 11, 12);
const anyPlay = fc.record({
  mode: fc.constantFrom("classic", "endless", "versus"),
  seed: fc.integer({ min: 0, max: 0xffffffff }),
  moves: fc.array(fc.tuple(anyInput, anyInput, fc.integer({ min: 1, max: 20 })), {
    minLength: 20,
    maxLength: 150,
    size: "max",
  }),
});

function play({ mode, seed, moves }, check = (_) => {}) {
  const run = newRun(mode, seed);
  for (const [first, second, ticks] of moves) {
    for (let tick = 0; tick < ticks; tick++) {
      advance(run, [first, second].slice(0, run.tracks.length));
      check(run);
    }
  }
  return run;
}

Deno.test("any inputs keep the cars on the road and the counts true", () => {
  function check({ state, ticks }) {
    const { player, opponents, boxes, boxesLeft } = state.arena;
    assert.equal(state.ticks, ticks);
    assert.equal(boxes.filter(Boolean).length, boxesLeft);
    for (const car of [player, ...opponents]) {
      assert.ok(Number.isInteger(car.x) && Number.isInteger(car.along));
      assert.ok(car.radius >= 2 * CELL && car.radius <= 5 * CELL);
      assert.ok(Math.abs(car.roadway - car.cameOn) <= (car === player ? 2 : 1));
      const inOpening = car.along >= -0.75 * CELL && car.along <= 1.25 * CELL;
      assert.ok(inOpening || car.radius === (5 - car.roadway) * CELL, "it drove through a wall");
    }
  }
  fc.assert(fc.property(anyPlay, (game) => void play(game, check)), { seed: 1, numRuns: 150 });
});

Deno.test("a replay's round trip gives the same state, which JSON can hold", () => {
  const property = fc.property(anyPlay, (game) => {
    const run = play(game);
    const again = playThrough(revisions, decodeReplay(encodeReplay(replayOf(run))));
    assert.deepEqual(again.state, JSON.parse(JSON.stringify(run.state)));
    assert.deepEqual(again.outcome, run.outcome);
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

Deno.test("practice starts at a level as play reaches it, with three lives and no points", () => {
  const kindOf = (
    { arena },
  ) => [arena.speed, arena.chaseAt, arena.opponents.map((car) => car.fast)];
  for (const [mode, last] of [["classic", 4], ["endless", 9]]) {
    const run = newRun(mode);
    const { levels, waits } = run.rules;
    for (let level = 1; level <= last; level++) {
      const state = levels.start(1, level);
      assert.deepEqual([levels.current(state), levels.current(run.state)], [level, level]);
      assert.deepEqual(kindOf(state), kindOf(run.state));
      assert.deepEqual([state.scores, state.crashes, waits(state, [0])], [[0], 0, true]);
      clear(run);
    }
  }
  assert.equal(newRun("classic").rules.levels.start(1, 5).clears, 3);
  assert.equal(newRun("versus").rules.levels, undefined);
});
