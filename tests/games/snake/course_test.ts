// Courses are drawn as their top left corner, with the letters of src/games/snake/course/letters.ts.

import assert from "node:assert/strict";
import { rowsOf } from "../../../src/engine/course/course.ts";
import { problemsOf } from "../../../src/engine/course/kit.ts";
import { crabPosition } from "../../../src/games/snake/course/crabs.ts";
import { kit } from "../../../src/games/snake/course/kit.ts";
import { rules } from "../../../src/games/snake/course/rules.ts";
import { start } from "../../../src/games/snake/course/state.ts";
import { coach } from "../../../src/games/snake/screen/course/coach.ts";
import { controls } from "../../../src/games/snake/screen/course/controls.ts";
import { ACTION, down, left, right, up } from "./drawn.ts";

const SIDE = 15;

/** A fruit in the far corner keeps the try going, unless the drawing is `whole`. */
function courseOf(drawing, { length = 2, whole = false } = {}) {
  const drawn = rowsOf(drawing);
  const rows = Array.from({ length: SIDE }, (_, row) => (drawn[row] ?? "").padEnd(SIDE, "."));
  if (!whole) rows[SIDE - 1] = "#".padStart(SIDE, ".");
  return { game: "snake", world: 0, rows, options: [length] };
}

const begin = (drawing, options) => start(courseOf(drawing, options));
const headOf = ({ snakes: [{ trail: [head] }] }) => [head % SIDE, Math.floor(head / SIDE)];

/** Makes one move for each input, and gives the ticks of each. A turn is pressed once, a dash held. */
function play(state, ...inputs) {
  const [snake] = state.snakes;
  return inputs.map((input) => {
    const [moves, ticks] = [snake.moves, state.ticks];
    for (; snake.moves === moves && !state.ending; input &= ACTION) rules.step(state, [input]);
    return state.ticks - ticks;
  });
}

function after(drawing, ...inputs) {
  const state = begin(drawing);
  play(state, ...inputs);
  return state;
}

const times = (count, input) => Array.from({ length: count }, () => input);

Deno.test("a try waits for any turn but the one into the snake's neck", () => {
  const state = begin(".>");
  assert.deepEqual(
    [0, ACTION, left, up, right, down].map((input) => rules.waits(state, [input])),
    [true, true, true, false, false, false],
  );
});

Deno.test("each fruit grows the snake, and the last clears the course in so many ticks", () => {
  const state = begin(".>#.#", { whole: true });
  play(state, right);
  assert.deepEqual([state.left, state.snakes[0].length, rules.outcome(state)], [1, 3, undefined]);
  play(state, 0, 0);
  assert.deepEqual(rules.outcome(state), { score: 29, ending: "won" });
});

Deno.test("the snake starts at the course's length, and bends round what is behind it", () => {
  assert.deepEqual(begin("X..>", { length: 5 }).snakes[0].trail, [3, 2, 1, 16, 31]);
});

Deno.test("a dash gathers speed on a straight, and a turn or letting go sheds it", () => {
  const state = begin(".>");
  assert.deepEqual(play(state, right, 0), [1, 14]);
  const dash = play(state, ...times(10, ACTION));
  assert.deepEqual([dash[0], dash.at(-1) <= 6, state.figures.boostSpeed], [9, true, 2.5]);
  play(state, down + ACTION);
  assert.equal(state.figures.boostSpeed, 1.5);
  play(state, 0);
  assert.equal(state.figures.boostSpeed, 1);
});

Deno.test("blue fruit doubles the speed for six moves, through turns too", () => {
  assert.deepEqual(play(begin(".>*"), right, 0, 0, down, 0, 0, 0, 0), [1, ...times(6, 7), 14]);
});

Deno.test("each thing in the way ends the try with its own word, after a brace of 8 ticks", () => {
  for (
    const [drawing, input, ending] of [[".>", up, "wall"], [".>X", right, "obstacle"], [
      ".>K.k",
      right,
      "gate",
    ], [".>l", right, "current"]]
  ) {
    assert.deepEqual(rules.outcome(after(drawing, input)), { score: 9, ending });
  }
  const long = begin("....>\n..X", { length: 5 });
  play(long, down, left, up);
  assert.equal(long.ending, "body");
});

Deno.test("a late turn saves a snake that is bracing", () => {
  const state = begin(".>X");
  for (const input of [right, 0, 0, 0, down]) rules.step(state, [input]);
  assert.deepEqual([headOf(state), state.ending], [[1, 1], undefined]);
});

Deno.test("a turn one cell before an opening waits for it, and an earlier one crashes", () => {
  const drawing = `
    .>...
    XXXX.`;
  assert.deepEqual(headOf(after(drawing, right, 0, down, 0)), [4, 1]);
  assert.equal(after(drawing, right, down).ending, "obstacle");
});

Deno.test("a current steers the snake whatever is pressed, and keeps its speed", () => {
  const state = after(
    `
    .>..d
    ....r`,
    right + ACTION,
    ...times(3, ACTION),
    left + ACTION,
  );
  assert.deepEqual(headOf(state), [5, 1]);
  assert.ok(state.figures.boostSpeed > 1.9);
});

Deno.test("a snake comes out of the twin portal, whichever pairs the course has", () => {
  for (const pair of "ABC") {
    assert.deepEqual(headOf(after(`.>${pair}\n....${pair}`, right)), [5, 1]);
  }
});

Deno.test("a key opens every gate of its own kind, and no other", () => {
  const state = after(".>kKKQ.q", right, 0, 0, 0);
  assert.deepEqual([headOf(state), state.ending], [[4, 0], "gate"]);
});

Deno.test("a plank holds the snake once", () => {
  const round = [right, 0, down, left, up];
  assert.equal(after(".>.\n.X", ...round).ending, undefined);
  assert.equal(after(".>=\n.X", ...round).ending, "hole");
});

Deno.test("a crab walks to and fro between what stands in its line", () => {
  const [crab] = begin(".>\nX.E.K.k").crabs;
  assert.deepEqual([0, 9, 18, 36, 54, 72].map((ticks) => crabPosition(crab, ticks).x), [
    2,
    2.5,
    3,
    2,
    1,
    2,
  ]);
});

Deno.test("a crab pinches the head, but not the body or a head in the next lane", () => {
  assert.equal(after(".>....W", right, ...times(4, 0)).ending, "crab");
  assert.equal(after(".>\n......W", right, ...times(8, 0)).ending, undefined);
  const long = begin("......>\n.......\n.....N.", { length: 7 });
  play(long, right, 0, 0, 0);
  assert.deepEqual([crabPosition(long.crabs[0], 36), long.ending], [{ x: 5, y: 0 }, undefined]);
});

Deno.test("the editor is told what makes a course unplayable, and where", () => {
  for (
    const [drawing, reason, columns] of [
      [".>.A", "no-twin", [3]],
      [".>.AA", "portals-touch", [3, 4]],
      [".>.Q.k", "no-key", [3]],
      ["X>", "no-room", [1]],
    ]
  ) {
    const found = problemsOf(kit, courseOf(drawing));
    assert.deepEqual(
      found.map(({ reason, cells }) => [reason, cells.map(({ column }) => column)]),
      [[reason, columns]],
    );
  }
});

Deno.test("a tap switches the dash, though not before the start, and the button holds it", () => {
  const controller = controls.controller(0);
  const inputAfter = (command, ticks) => (controller.handle(command), controller.input({ ticks }));
  const [tap, press, release] = ["tap", "press", "release"].map((kind) => ({
    kind,
    control: "action",
  }));
  assert.deepEqual(
    [[tap, 0], [tap, 1], [{ kind: "swipe", direction: "up" }, 2], [tap, 3], [press, 4], [
      release,
      5,
    ]].map((step) => inputAfter(...step)),
    [0, ACTION, up + ACTION, 0, ACTION, 0],
  );
});

Deno.test("the coach shows a newcomer the first swipe and each turn by an arrow", () => {
  const words = { device: "touch", go: (way) => `Swipe ${way}`, act: () => "Hold" };
  const state = begin(".>....X");
  const arrows = [coach(state, words, true).direction];
  for (const input of [right, 0]) {
    play(state, input);
    arrows.push(coach(state, words, true)?.direction);
  }
  assert.deepEqual(arrows, ["right", undefined, "down"]);
});
