import assert from "node:assert/strict";
import { controls } from "../../../src/games/dodge_em/screen/controls.ts";
import { FAST, PRESS } from "../../../src/games/dodge_em/rules/input.ts";
import { crash, newRun } from "./driving.ts";

const press = (control) => ({ kind: "press", control });
const release = (control) => ({ kind: "release", control });
const tap = { kind: "tap" };

/** The input of each tick, given the commands that came before it. */
function inputs(...ticks) {
  const controller = controls.controller(0);
  const { state } = newRun();
  return ticks.map((commands) => {
    commands.forEach(controller.handle);
    return controller.input(state);
  });
}

Deno.test("a held key is one press, and so is a swipe", () => {
  assert.deepEqual(inputs([press("down")], [], [release("down")]), [PRESS.down, 0, 0]);
  assert.deepEqual(inputs([{ kind: "swipe", direction: "left" }], []), [PRESS.left, 0]);
});

Deno.test("two presses within a tick both count", () => {
  const twice = [press("up"), release("up"), press("up"), release("up")];
  assert.deepEqual(inputs(twice, [], []), [PRESS.up, PRESS.up, 0]);
});

Deno.test("Space holds double speed, even for less than a tick", () => {
  assert.equal(controls.action.key, "Space");
  assert.deepEqual(inputs([press("action")], [press("up")], [release("action")]), [
    FAST,
    FAST + PRESS.up,
    0,
  ]);
  assert.deepEqual(inputs([press("action"), release("action")], []), [FAST, 0]);
});

Deno.test("a tap switches double speed on, and another tap or the button switches it off", () => {
  assert.deepEqual(inputs([tap], [{ kind: "lift" }], [tap]), [FAST, FAST, 0]);
  assert.deepEqual(inputs([tap], [press("action")], [release("action")]), [FAST, FAST, 0]);
});

Deno.test("a crash switches tapped double speed off", () => {
  const controller = controls.controller(0);
  const run = newRun();
  controller.handle(tap);
  assert.equal(controller.actionStatus(run.state).active, true);
  crash(run);
  assert.equal(controller.input(run.state), 0);
  assert.equal(controller.actionStatus(run.state).active, false);
});
