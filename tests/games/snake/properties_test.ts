import assert from "node:assert/strict";
import * as fc from "fast-check";
import { playThrough, startPlayback } from "../../../src/engine/playback.ts";
import { decodeReplay, encodeReplay } from "../../../src/engine/replay.ts";
import { advance, replayOf, startRun } from "../../../src/engine/run.ts";
import { playTrack } from "../../../src/engine/track.ts";
import { verify } from "../../../src/engine/verify.ts";
import { snake as game } from "../../../src/games/snake/game.ts";
import {
  ahead,
  cellCount,
  destination,
  HEADINGS,
  NOWHERE,
} from "../../../src/games/snake/rules/board.ts";
import { lastTickOf } from "../../../src/games/snake/rules/fence.ts";
import { ACTION, always, alwaysForTwo, begin, outcome, right, tick } from "./drawn.ts";

const seeds = fc.integer({ min: 0, max: 0xffffffff });
const modes = fc.constantFrom(...game.about.modes.map(({ id }) => id));
const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 24, numRuns });
const bodyOf = ({ trail, length }) => trail.slice(0, length);

function assertDistinct(board, cells) {
  assert.equal(new Set(cells).size, cells.length);
  assert.ok(cells.every((cell) => Number.isInteger(cell) && cell >= 0 && cell < cellCount(board)));
}

always("obstacles of 2 by 1, pairs of portals and the food all start on free cells", (revision) => {
  check(300, modes, seeds, (mode, seed) => {
    const { board, snakes, foods } = begin(mode, seed).state;
    const { portals } = board;
    const obstacles = board.obstacles.filter((cell) => lastTickOf(board, cell) === Infinity);
    const [blocks, rings] = [[10, 6], [board.fenced ? 4 : 6, 4]][revision - 1];
    assert.deepEqual([obstacles.length, portals.length], [blocks, mode === "just-eat" ? 0 : rings]);
    for (const cell of obstacles) {
      assert.equal(HEADINGS.filter((way) => obstacles.includes(ahead(board, cell, way))).length, 1);
    }
    assertDistinct(board, [
      ...board.obstacles,
      ...portals,
      ...snakes.flatMap(bodyOf),
      ...foods.map((f) => f.cell),
    ]);
  });
});

alwaysForTwo(
  "no layout is deadly at the start: most of a second is safe in every direction",
  () => {
    const headings = fc.integer({ min: 1, max: 4 });
    check(400, modes, seeds, headings, headings, (mode, seed, first, second) => {
      const play = tick(begin(mode, seed), first, second);
      for (const snake of play.state.snakes) assert.equal(snake.moves, 1);
      // On the smaller board two players start three slow moves and a brace from a wall.
      const safe = mode === "two-players" && play.state.board.side === 17 ? 3 : 6;
      while (play.state.snakes.every(({ moves }) => moves < safe) && !outcome(play)) tick(play);
      assert.equal(outcome(play), undefined);
      assert.ok(!play.events.some(({ kind }) => kind === "portal"));
    });
  },
);

alwaysForTwo("no cell is walled in or a dead end, and every portal's exit has room", () => {
  check(200, fc.constantFrom("single", "two-players"), seeds, (mode, seed) => {
    const { board, snakes } = begin(mode, seed).state;
    const solid = new Set([NOWHERE, ...board.obstacles, ...board.portals]);
    const reached = new Set(snakes.map(({ trail }) => trail[0]));
    for (const cell of reached) {
      const open = HEADINGS.map((way) => ahead(board, cell, way)).filter((next) =>
        !solid.has(next)
      );
      assert.ok(open.length >= 2);
      for (const next of open) reached.add(next);
    }
    assert.equal(reached.size, cellCount(board) - board.obstacles.length - board.portals.length);
    for (const portal of board.portals) {
      for (const way of HEADINGS) {
        const exit = destination(board, ahead(board, portal, way, -1), way);
        assert.ok(!solid.has(exit) && !solid.has(ahead(board, exit, way)));
      }
    }
  });
});

/** Either program with stray inputs thrown in, so that runs are long and still end in every way. */
function playWithSlips(revision, mode, seed, slips, afterTick = () => {}) {
  const { players } = game.about.modes.find(({ id }) => id === mode);
  const setup = { game: "snake", mode, revision, seed, origin: { kind: "fresh" } };
  const run = startRun(game.revisions, setup, players);
  const sources = run.tracks.map((_, seat) =>
    seed % 2 ? game.human({ ...setup, seat, skill: "beginner" }) : game.autoplay(mode, seat, seed)
  );
  for (let at = 0; !run.outcome; at++) {
    const inputs = sources.map((source) => source.input(run.state));
    if (at % 23 === 0 && at / 23 < slips.length) inputs[at % players] = slips[at / 23];
    if (advance(run, inputs)?.length) afterTick(run.state);
  }
  return run;
}

const slips = fc.array(fc.constantFrom(0, 1, 2, 3, 4, 8, 9, 10, 11, 12), { size: "large" });

always(
  "whatever the inputs, food lies on free cells and a body is one unbroken chain",
  (revision) => {
    check(40, modes, seeds, slips, (mode, seed, inputs) => {
      playWithSlips(revision, mode, seed, inputs, ({ board, snakes, foods, ending }) => {
        if (ending) return;
        const bodies = snakes.flatMap(bodyOf);
        const taken = new Set([...bodies, ...board.obstacles, ...board.portals]);
        assertDistinct(board, [...taken, ...foods.map(({ cell }) => cell)]);
        if (!board.wraps) assertDistinct(board, bodies);
        for (const { trail, length, turns } of snakes) {
          assert.ok(length > 0 && length <= trail.length && turns.length <= 3);
          assert.ok(
            trail.slice(1).every((cell, index) =>
              HEADINGS.some((way) => destination(board, cell, way) === trail[index])
            ),
          );
        }
      });
    });
  },
);

always("a run written as a replay verifies to the same result", (revision) => {
  check(30, modes, seeds, slips, (mode, seed, inputs) => {
    const run = playWithSlips(revision, mode, seed, inputs);
    const replay = decodeReplay(encodeReplay(replayOf(run)));
    assert.deepEqual(verify([game], replay), { ...run.outcome, ticks: run.ticks });
  });
});

alwaysForTwo("swapping the two players mirrors the result", (revision) => {
  const endings = new Set();
  // Few runs with slips last until the fence has opened.
  check(150, seeds, fc.oneof(slips, fc.constant([])), (seed, inputs) => {
    const run = playWithSlips(revision, "two-players", seed, inputs);
    const mirror = begin("two-players", seed);
    mirror.state.snakes.reverse();
    const sources = run.tracks.map(playTrack).reverse();
    for (let at = 0; at < run.ticks; at++) tick(mirror, ...sources.map((source) => source.input()));
    const { winner, ending } = run.outcome;
    assert.equal(outcome(mirror).winner, winner === null ? null : 1 - winner);
    assert.deepEqual({ ...mirror.state, snakes: mirror.state.snakes.toReversed() }, run.state);
    endings.add(ending);
  });
  for (const ending of ["wall", "obstacle", "body", "rival", "heads"]) {
    assert.ok(endings.has(ending), ending);
  }
});

alwaysForTwo("two snakes that eat on one tick get the same new food, whichever is first", () => {
  const foods = [false, true].map((swapped) => {
    const play = begin("two-players");
    const { snakes, foods } = play.state;
    snakes.forEach(({ trail }, seat) => foods[seat].cell = ahead(play.state.board, trail[0], 0));
    if (swapped) snakes.reverse();
    tick(play, 1, 1);
    assert.deepEqual(snakes.map(({ points }) => points), [1, 1]);
    return foods;
  });
  assert.deepEqual(foods[0], foods[1]);
});

always("a state is plain data, and an event names its seat and holds plain values", (revision) => {
  for (const { id, players } of game.about.modes) {
    const playback = startPlayback(
      game.revisions,
      replayOf(playWithSlips(revision, id, 2, [right, ACTION])),
    );
    for (let events; (events = playback.step());) {
      for (const event of events) {
        assert.ok(Object.values(event).every((value) => typeof value !== "object"), event.kind);
        assert.ok(
          event.seat < players ||
            ["countdown", "fence", "state-change", "end"].includes(event.kind),
        );
      }
    }
    assert.deepEqual(JSON.parse(JSON.stringify(playback.run.state)), playback.run.state);
  }
});

always("a run paused and restored during any timer goes on as if it never stopped", (revision) => {
  const timers = [
    ["single", ({ snakes }) => snakes[0].shield === 4],
    ["single", ({ snakes }) => snakes[0].recharge === 90],
    ["single", ({ snakes }) => snakes[0].boost === 5],
    ["just-eat", ({ ticks }) => ticks === 100],
    ["two-players", ({ ticks }) => ticks === 100],
    ["entertainment", ({ snakes }) => snakes[0].boost === 5],
    ["entertainment", ({ round }) => !round.penalty && round.moves === 50],
    ["entertainment", ({ round }) => round.penalty && round.moves === 50],
  ];
  for (const [mode, isRunning] of timers) {
    const whole = playWithSlips(revision, mode, 2, [right, ACTION]);
    const before = startPlayback(game.revisions, replayOf(whole));
    while (!isRunning(before.run.state)) assert.ok(before.step(), `${isRunning} never held`);
    const restored = playThrough(game.revisions, decodeReplay(encodeReplay(replayOf(before.run))));
    assert.deepEqual(restored.state, before.run.state);
    const sources = whole.tracks.map(playTrack);
    for (let at = 0, paused = restored.ticks; at < whole.ticks; at++) {
      const inputs = sources.map((source) => source.input());
      if (at >= paused) advance(restored, inputs);
    }
    assert.deepEqual([restored.state, restored.outcome], [whole.state, whole.outcome]);
  }
});
