import assert from "node:assert/strict";
import { encodeCourse } from "../../../src/engine/course/code.ts";
import { rowsOf } from "../../../src/engine/course/course.ts";
import { problemsOf } from "../../../src/engine/course/kit.ts";
import { hazardsAt } from "../../../src/games/meteor_evader/course/hazards.ts";
import { kit } from "../../../src/games/meteor_evader/course/kit.ts";
import { rules } from "../../../src/games/meteor_evader/course/rules.ts";
import { moveInput } from "../../../src/games/meteor_evader/rules/input.ts";

/** The drawing in the top left corner of a field. A cell is 60 pixels, or 10 ticks of flight. */
function corner(drawing, pace = 2) {
  const drawn = rowsOf(drawing);
  const rows = Array.from({ length: 13 }, (_, row) => (drawn[row] ?? "").padEnd(13, "."));
  return { game: "meteor-evader", world: 0, rows, options: [pace] };
}

const begin = (drawing, pace?) => rules.start(0, encodeCourse(corner(drawing, pace)));

/** Holds a move for some ticks or until the try ends, and gives the events. */
function fly(state, ticks, dx = 0, dy = 0) {
  const events = [];
  for (let left = ticks; left > 0 && !state.ending; left--) {
    events.push(...rules.step(state, [moveInput(dx, dy)]));
  }
  return events;
}

const kinds = (events) => events.map(({ kind }) => kind);
const places = (state, ticks) => hazardsAt(state.layout, ticks).map(({ x, y }) => [x, y]);

Deno.test("a course waits for the first move, and the last star clears it", () => {
  const state = begin("S . * . *");
  assert.ok(rules.waits(state, [0]) && !rules.waits(state, [moveInput(1, 0)]));
  assert.deepEqual(kinds(fly(state, 60, 6)), ["star", "star", "cleared"]);
  assert.deepEqual(rules.outcome(state), { score: 33, ending: "won" });
});

Deno.test("a numbered star is taken only when no lower number is left, and a plain one at any time", () => {
  const state = begin("S . 5 . * . 2 . 2");
  const there = fly(state, 80, 6).filter(({ kind }) => kind === "star");
  assert.deepEqual(there.map(({ star, lit }) => [star.number, lit.length]), [[0, 0], [2, 0], [
    2,
    1,
  ]]);
  fly(state, 80, -6);
  assert.equal(state.ending, "won");
});

Deno.test("a rock, and the body of any other piece, ends a try", () => {
  for (const letter of "#v}@%") {
    const state = begin(`S . . . . . . ${letter} . *`);
    fly(state, 300, 6);
    assert.deepEqual([state.ending, state.hit.kind], ["crashed", "rock"], letter);
  }
});

Deno.test("a ship that only touches a rock is safe", () => {
  const state = begin("S . # . *");
  assert.deepEqual(kinds(fly(state, 77, 1)), ["near-miss"]);
  assert.deepEqual(kinds(fly(state, 1, 1)), ["crash"]);
});

Deno.test("a gate is shut on its beat and open on the other", () => {
  for (
    const [letter, wait, ending] of [["|", 0, "crashed"], ["|", 60, "won"], ["!", 0, "won"], [
      "!",
      60,
      "crashed",
    ]]
  ) {
    const state = begin(`S . ${letter} . *`);
    fly(state, wait);
    fly(state, 60, 6);
    assert.equal(state.ending, ending, `${letter} after ${wait}`);
  }
});

Deno.test("a gate's beam reaches to the next solid thing, or to the edge", () => {
  const state = begin(`
    . . . - . . #
    . . . . . . . . S . *`);
  assert.deepEqual(hazardsAt(state.layout, 0), [{
    kind: "gate",
    x: 190,
    y: 40,
    width: 360,
    height: 10,
  }]);
});

Deno.test("a launcher fires on its beat, and a rock stops its meteors", () => {
  const state = begin(`
    > . . . # . S . *
    r . . . . . . . . . . . .`);
  assert.deepEqual(places(state, 10), [[80, 40], [320, 100]]);
  assert.deepEqual(places(state, 70), [[80, 100], [560, 100]]);
  const launches = fly(state, 120).filter(({ kind }) => kind === "launch");
  assert.deepEqual(launches.map(({ from }) => from[0].y), [100, 40]);
  fly(state, 10, 0, 6);
  fly(state, 120);
  assert.equal(state.hit.kind, "meteor");
});

Deno.test("moons go round the way that their letter says, and hit", () => {
  const field = (letter) =>
    begin(`
      . . . . . . . . *
      .
      .
      . . . ${letter} . S`);
  assert.deepEqual(places(field("}"), 0), [[220, 160], [220, 100], [220, 40]]);
  assert.deepEqual(places(field("}"), 60), [[280, 220], [340, 220], [400, 220]]);
  const state = field("{");
  assert.deepEqual(places(state, 60), [[160, 220], [100, 220], [40, 220]]);
  fly(state, 240);
  assert.equal(state.hit.kind, "moon");
  assert.deepEqual(places(begin(". . . )\n . . . . . . . . S *"), 0), [[220, -80], [324, 100], [
    116,
    100,
  ]]);
});

Deno.test("a well moves a ship within its ring, and the ship can always get away", () => {
  const drift = (drawing, dx = 0) => {
    const state = begin(drawing);
    fly(state, 1, dx);
    return state.moved.x;
  };
  assert.equal(drift("* . . S . . @"), 2);
  assert.equal(drift("* . . S . . %"), -2);
  assert.equal(drift("* . S . . . @"), 0);
  const state = begin(`
    . . . . . . @
    * S . . . . @
    . . . . . . @`);
  state.ship.x += 200;
  fly(state, 1, -6);
  assert.equal(state.moved.x, -2);
});

Deno.test("the pace sets the length of a beat", () => {
  const beats = [1, 2, 3].map((pace) => {
    const state = begin("S . ! . *", pace);
    while (!kinds(fly(state, 1)).includes("gates"));
    return state.ticks;
  });
  assert.deepEqual(beats, [80, 60, 48]);
});

Deno.test("a star that is walled in, and a start that is hit at once, are problems", () => {
  const reasons = (drawing) => problemsOf(kit, corner(drawing)).map(({ reason }) => reason);
  assert.deepEqual(reasons("* # S \n # . ."), ["walled-in"]);
  assert.deepEqual(reasons("> . S . *"), ["unsafe-start"]);
  assert.deepEqual(reasons("- . S . *"), ["unsafe-start"]);
  assert.deepEqual(reasons("@ S . . *"), ["unsafe-start"]);
  assert.deepEqual(reasons("= . S . *"), []);
});
