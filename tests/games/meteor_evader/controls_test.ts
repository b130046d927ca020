import assert from "node:assert/strict";
import * as fc from "fast-check";
import { controls } from "../../../src/games/meteor_evader/screen/controls.ts";
import { classic } from "../../../src/games/meteor_evader/rules/classic.ts";
import { moveX, moveY } from "../../../src/games/meteor_evader/rules/input.ts";
import { emptySky } from "./scenes.ts";

const press = (control) => ({ kind: "press", control });
const release = (control) => ({ kind: "release", control });
const drag = (dx, dy = 0) => ({ kind: "drag", dx, dy });
const stick = (x, y) => ({ kind: "stick", x, y });
const lift = { kind: "lift" };

function cockpit(x = 380, y = 380) {
  const state = { ...emptySky(x, y), ticks: 1 };
  const controller = controls.controller(0);
  /** Gives the commands, plays a tick, and tells the move that was asked of the ship. */
  function tick(...commands) {
    commands.forEach(controller.handle);
    const input = controller.input(state);
    classic.step(state, [input]);
    return [moveX(input), moveY(input)];
  }
  /** Plays until the ship rests, and tells how many ticks it moved for. */
  function settle() {
    let ticks = 0;
    while (tick().some(Boolean)) ticks++;
    return ticks;
  }
  return { ship: state.ship, tick, settle };
}

Deno.test("must: each of the four keys moves the ship its way for as long as it is held", () => {
  const moves = { up: [0, -6], left: [-6, 0], down: [0, 6], right: [6, 0] };
  for (const [key, move] of Object.entries(moves)) {
    const { tick } = cockpit();
    assert.deepEqual([tick(press(key)), tick(), tick(release(key))], [move, move, [0, 0]]);
  }
});

Deno.test("a press shorter than a tick moves the ship once", () => {
  const { tick } = cockpit();
  assert.deepEqual([tick(press("up"), release("up")), tick()], [[0, -6], [0, 0]]);
});

Deno.test("of two opposite keys the later wins, until it is let go", () => {
  const { tick } = cockpit();
  tick(press("left"));
  assert.deepEqual([tick(press("right")), tick()], [[6, 0], [6, 0]]);
  assert.deepEqual(tick(release("right")), [-6, 0]);
});

Deno.test("keys, a stick and a finger have the same top speed, also on a diagonal", () => {
  assert.deepEqual(cockpit().tick(press("right"), press("up")), [6, -6]);
  assert.deepEqual(cockpit().tick(stick(Math.SQRT1_2, -Math.SQRT1_2)), [6, -6]);
  assert.deepEqual(cockpit().tick(stick(1, -1)), [6, -6]);
  assert.deepEqual(cockpit().tick(drag(500, -500)), [6, -6]);
  assert.deepEqual(cockpit().tick(press("right"), stick(1, 0), drag(50)), [6, 0]);
});

Deno.test("a stick pushed half way flies at half speed, until it is centred", () => {
  const { tick } = cockpit();
  assert.deepEqual([tick(stick(0, .5)), tick(), tick(stick(0, 0))], [[0, 3], [0, 3], [0, 0]]);
});

Deno.test("the ship makes a finger's move on the very next tick", () => {
  const { tick } = cockpit();
  assert.deepEqual([tick(drag(4, -2)), tick(drag(-5, 6)), tick()], [[4, -2], [-5, 6], [0, 0]]);
});

Deno.test("a finger that creeps by fractions of a pixel loses none of them", () => {
  const { tick, ship } = cockpit();
  for (let ticks = 0; ticks < 100; ticks++) tick(drag(.3, -.1));
  assert.deepEqual([ship.x, ship.y], [410, 370]);
});

Deno.test("after a flick the ship flies the whole of it, in a straight line", () => {
  const { tick, settle, ship } = cockpit();
  assert.deepEqual(tick(drag(90, 30)), [6, 2]);
  settle();
  assert.deepEqual([ship.x, ship.y], [470, 410]);
});

Deno.test("however long the flick, the ship rests within a third of a second", () => {
  const { tick, settle } = cockpit(0, 0);
  tick(drag(700, 350));
  assert.equal(1 + settle(), 20);
});

Deno.test("a finger that turns round turns the ship at once, but a tremble does not", () => {
  const { tick } = cockpit();
  tick(drag(100));
  assert.deepEqual([tick(drag(-2)), tick(drag(1)), tick(drag(-5))], [[6, 0], [6, 0], [6, 0]]);
  assert.deepEqual([tick(drag(-5)), tick(), tick()], [[-6, 0], [-4, 0], [0, 0]]);
});

Deno.test("dragging into a wall owes nothing, and does not slow the slide along it", () => {
  const { tick } = cockpit(0, 380);
  assert.deepEqual(tick(drag(-300, 6)), [0, 6]);
  assert.deepEqual(tick(drag(2)), [2, 0]);
});

Deno.test("a lift stops the ship within three ticks, and landing again moves nothing", () => {
  const { tick, settle, ship } = cockpit();
  tick(drag(100), lift);
  assert.equal(1 + settle(), 3);
  assert.deepEqual(tick(drag(0, 0)), [0, 0]);
  assert.equal(ship.x, 398);
});

Deno.test("a thumb that only settles on the screen does not start the run", () => {
  const state = classic.start(1);
  const controller = controls.controller(0);
  controller.handle(drag(2, 2));
  assert.ok(classic.waits(state, [controller.input(state)]));
  controller.handle(drag(3));
  assert.ok(!classic.waits(state, [controller.input(state)]));
});

Deno.test("a key cancels what a finger was owed", () => {
  const { tick } = cockpit();
  tick(drag(100));
  tick(press("up"));
  assert.deepEqual(tick(release("up")), [0, 0]);
});

Deno.test("no mix of commands gives an input that the rules refuse, or a ship that never rests", () => {
  const distance = fc.double({ min: -900, max: 900, noNaN: true });
  const command = fc.oneof(
    fc.tuple(distance, distance).map(([x, y]) => drag(x, y)),
    fc.constant(lift),
  );
  const property = fc.property(fc.array(fc.array(command)), (ticks) => {
    const state = emptySky();
    const controller = controls.controller(0);
    const inputs = [...ticks, ...Array(21).fill([])].map((commands) => {
      commands.forEach(controller.handle);
      const input = controller.input(state);
      classic.step(state, [input]);
      return input;
    });
    assert.ok(inputs.every(classic.accepts));
    assert.equal(inputs.at(-1), 0);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
