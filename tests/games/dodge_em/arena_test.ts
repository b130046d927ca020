import assert from "node:assert/strict";
import { drive, NORMAL_SPEED } from "../../../src/games/dodge_em/rules/arena.ts";
import { FAST, PRESS } from "../../../src/games/dodge_em/rules/input.ts";
import {
  BOTTOM,
  BOXES,
  CELL,
  LEFT,
  OPENING,
  RIGHT,
  TOP,
} from "../../../src/games/dodge_em/rules/roadways.ts";
import { arenaOf, emptyArena, newRun, put, until } from "./driving.ts";

const cells = ({ x, y }) => [x / CELL, y / CELL];

/** Positive when the car's last move went clockwise round the centre. */
const spin = (car) => car.fromX * car.y - car.fromY * car.x;

/** Drives the brown car up to a side's turn with these presses, and on through it. */
function roadwayAfter(side, roadway, presses, speed = 0) {
  const arena = emptyArena();
  const car = put(arena.player, side, roadway, -1.9 * CELL);
  for (const press of presses) drive(arena, press + speed);
  until(() => car.along > 1.5 * CELL, () => drive(arena, speed));
  assert.equal(car.radius, (5 - car.roadway) * CELL);
  return car.roadway;
}

/** The roadway of a level's first opponent after it passes a turn. */
function opponentAfter(level, side, roadway, playerRoadway, index = 0) {
  const arena = arenaOf(level, [RIGHT, LEFT]);
  put(arena.player, (side + 2) % 4, playerRoadway, CELL);
  for (const car of arena.opponents) put(car, side, roadway, -CELL);
  const car = arena.opponents[index];
  until(() => car.along > CELL, () => drive(arena, 0));
  return car.roadway;
}

const TURNS = [TOP, RIGHT, BOTTOM, LEFT];

Deno.test("the player's car drives clockwise only, whatever is pressed", () => {
  for (const press of Object.values(PRESS)) {
    const arena = emptyArena();
    const sides = new Set();
    for (let tick = 0; tick < 700; tick++) {
      drive(arena, press);
      sides.add(arena.player.side);
      assert.ok(spin(arena.player) > 0);
    }
    assert.deepEqual([...sides], [TOP, RIGHT, BOTTOM, LEFT]);
  }
});

Deno.test("opponents drive counter-clockwise only", () => {
  const arena = arenaOf(4, [RIGHT, LEFT]);
  const sides = new Set();
  for (let tick = 0; tick < 700; tick++) {
    drive(arena, 0);
    sides.add(arena.opponents[0].side);
    for (const car of arena.opponents) assert.ok(spin(car) < 0);
  }
  assert.deepEqual([...sides], [RIGHT, TOP, LEFT, BOTTOM]);
});

Deno.test("each roadway has four turns, a quarter of it apart: top, right, bottom, left", () => {
  for (const roadway of [0, 1, 2, 3]) {
    const arena = emptyArena();
    const car = put(arena.player, TOP, roadway, -CELL);
    const turns = [];
    for (let tick = 0; turns.length < 5; tick++) {
      drive(arena, 0);
      if (car.along === 0 && car.turning) turns.push({ tick, at: cells(car) });
    }
    const r = 5 - roadway;
    assert.deepEqual(turns.map(({ at }) => at), [[0, -r], [r, 0], [0, r], [-r, 0], [0, -r]]);
    for (const n of [1, 2, 3, 4]) assert.equal(turns[n].tick - turns[n - 1].tick, 2 * r * 15);
  }
});

Deno.test("gift boxes lie at equal distances, on all 96 cells that are not turns", () => {
  const rows = Array.from({ length: 11 }, () => Array(11).fill("."));
  for (const [x, y] of BOXES.map(cells)) rows[y + 5][x + 5] = "#";
  assert.equal(BOXES.length, 96);
  assert.deepEqual(rows.map((row) => row.join("")), [
    "#####.#####",
    "#####.#####",
    "#####.#####",
    "#####.#####",
    "####...####",
    "...........",
    "####...####",
    "#####.#####",
    "#####.#####",
    "#####.#####",
    "#####.#####",
  ]);
});

Deno.test("a lap picks up each box of its roadway once, at any speed", () => {
  for (const speed of [NORMAL_SPEED, 133, CELL / 2]) {
    for (const [roadway, count] of [36, 28, 20, 12].entries()) {
      const arena = emptyArena(speed);
      put(arena.player, TOP, roadway, 0);
      const events = Array.from({ length: 700 }, () => drive(arena, FAST)).flat();
      assert.equal(events.filter(({ kind }) => kind === "box").length, count);
      assert.equal(arena.boxesLeft, 96 - count);
    }
  }
});

Deno.test("arrow keys take a turn, pointing the way on the screen", () => {
  const { up, right, down, left } = PRESS;
  const table = TURNS.map((side) => [up, right, down, left].map((p) => roadwayAfter(side, 1, [p])));
  assert.deepEqual(table, [[0, 1, 2, 1], [1, 0, 1, 2], [2, 1, 0, 1], [1, 2, 1, 0]]);
});

Deno.test("Space drives at double speed: 8 cells a second in place of 4", () => {
  for (const [input, expected] of [[0, 2], [FAST, 4]]) {
    const arena = emptyArena();
    for (let tick = 0; tick < 30; tick++) drive(arena, input);
    assert.deepEqual(cells(arena.player), [expected, -5]);
  }
});

Deno.test("one turn crosses up to two roadways, or one at double speed", () => {
  const thrice = [PRESS.down, PRESS.down, PRESS.down];
  assert.equal(roadwayAfter(TOP, 0, thrice), 2);
  assert.equal(roadwayAfter(TOP, 0, thrice, FAST), 1);
});

Deno.test("the opposite press takes a pending turn back", () => {
  assert.equal(roadwayAfter(TOP, 1, [PRESS.down, PRESS.up]), 1);
  assert.equal(roadwayAfter(TOP, 1, [PRESS.down, PRESS.down, PRESS.up]), 2);
});

Deno.test("a press toward the arena's edge is not kept to cancel the next one", () => {
  assert.equal(roadwayAfter(TOP, 0, [PRESS.up, PRESS.down]), 1);
  assert.equal(roadwayAfter(TOP, 3, [PRESS.down]), 3);
});

Deno.test("a press is remembered from one turn to the next, and used once", () => {
  const arena = emptyArena();
  drive(arena, PRESS.left);
  until(() => arena.player.side === RIGHT, () => drive(arena, 0));
  assert.equal(arena.player.roadway, 0);
  until(() => arena.player.side === TOP, () => drive(arena, 0));
  assert.equal(arena.player.roadway, 1);
});

Deno.test("a press still counts while the car is in the opening, and not after", () => {
  for (const [at, expected] of [[0, 1], [OPENING - NORMAL_SPEED, 1], [OPENING + 1, 0]]) {
    const arena = emptyArena();
    const car = put(arena.player, TOP, 0, -CELL);
    until(() => car.along >= at, () => drive(arena, 0));
    drive(arena, PRESS.down);
    until(() => car.along >= 1.25 * CELL, () => drive(arena, 0));
    assert.equal(car.radius, (5 - expected) * CELL);
  }
});

Deno.test("presses in the opening add no third roadway", () => {
  const arena = emptyArena();
  for (let tick = 0; tick < 4; tick++) drive(arena, PRESS.down);
  assert.equal(arena.player.roadway, 2);
});

Deno.test("a second press at the start counts for half a second", () => {
  const { arena } = newRun().state;
  drive(arena, PRESS.down);
  while (arena.ticks < 30) drive(arena, 0);
  drive(arena, PRESS.down);
  assert.equal(arena.player.roadway, 2);
});

Deno.test("an opponent takes a turn if that brings it closer to the player's roadway", () => {
  assert.deepEqual([0, 1, 2, 3].map((player) => opponentAfter(2, TOP, 1, player)), [0, 1, 2, 2]);
});

Deno.test("level 1: the opponent takes the top and bottom turns only", () => {
  assert.deepEqual(TURNS.map((side) => opponentAfter(1, side, 0, 3)), [1, 0, 1, 0]);
});

function cellsInHalfASecond(level) {
  const arena = arenaOf(level, [BOTTOM, LEFT]);
  for (let tick = 0; tick < 30; tick++) drive(arena, 0);
  return arena.opponents.map((car) => car.along / CELL);
}

Deno.test("level 2: the opponent takes any turn", () => {
  assert.deepEqual(TURNS.map((side) => opponentAfter(2, side, 0, 3)), [1, 1, 1, 1]);
  assert.deepEqual([cellsInHalfASecond(1), cellsInHalfASecond(2)], [[2], [2]]);
});

Deno.test("level 3: the opponent takes any turn, at double speed", () => {
  assert.deepEqual(TURNS.map((side) => opponentAfter(3, side, 0, 3)), [1, 1, 1, 1]);
  assert.deepEqual(cellsInHalfASecond(3), [4]);
});

Deno.test("level 4: two opponents, each as in level 2", () => {
  for (const car of [0, 1]) {
    assert.deepEqual(TURNS.map((side) => opponentAfter(4, side, 0, 3, car)), [1, 1, 1, 1]);
  }
  assert.deepEqual(cellsInHalfASecond(4), [2, 2]);
});

Deno.test("opponents take no turn at their start", () => {
  const arena = arenaOf(2, [RIGHT]);
  drive(arena, PRESS.down);
  until(() => arena.opponents[0].side === TOP, () => drive(arena, 0));
  assert.deepEqual([arena.opponents[0].roadway, arena.result], [0, "open"]);
});

Deno.test("cars collide when they would have passed through each other within a tick", () => {
  const arena = arenaOf(3, [RIGHT], CELL / 2);
  put(arena.player, TOP, 0, 2 * CELL);
  const blue = put(arena.opponents[0], TOP, 0, -3 * CELL);
  drive(arena, FAST);
  assert.equal(arena.player.x - blue.x, CELL);
  assert.equal(arena.result, "crash");
});

Deno.test("cars on neighbouring roadways pass with one near miss, and further apart with none", () => {
  for (const [roadway, misses] of [[1, 1], [2, 0]]) {
    const arena = arenaOf(1, [RIGHT]);
    put(arena.player, RIGHT, roadway, -2 * CELL);
    put(arena.opponents[0], RIGHT, 0, -2 * CELL);
    const events = Array.from({ length: 60 }, () => drive(arena, 0)).flat();
    assert.equal(events.filter(({ kind }) => kind === "near-miss").length, misses);
    assert.equal(arena.result, "open");
  }
});

Deno.test("opponents pass through each other", () => {
  const arena = arenaOf(4, [BOTTOM, LEFT]);
  for (const car of arena.opponents) put(car, BOTTOM, 0, CELL);
  drive(arena, 0);
  assert.equal(arena.result, "open");
  for (const car of arena.opponents) assert.equal(car.along, CELL + NORMAL_SPEED);
});
