/** Keys, a stick and a dragging finger, all as moves within the one top speed. */

import { IDLE, type Input } from "../../../engine/rules.ts";
import type { Command, Control, Controller, Controls } from "../../../stage/commands.ts";
import { createDrag, forgive, OWED_AFTER_LIFT_PIXELS, pay, pull } from "./drag.ts";
import type { Point } from "../rules/field.ts";
import { moveInput, TOP_SPEED } from "../rules/input.ts";
import { type Flight, isWaiting } from "../rules/state.ts";
import { say } from "./words.ts";

/** A thumb that lands and settles moves less than this, and should not start the clock. */
const START_PIXELS = 5;

/** Of two opposite keys the later one wins, so rolling from one to the other never stalls. */
function keySpeed(keys: readonly Control[], back: Control, forth: Control): number {
  return Math.sign(keys.lastIndexOf(forth) - keys.lastIndexOf(back)) * TOP_SPEED;
}

/** A stick's travel is round. Stretched to a square, its diagonal is as fast as two keys. */
function stickMove(x: number, y: number): Point {
  const longest = Math.max(Math.abs(x), Math.abs(y));
  const speed = longest && TOP_SPEED * Math.min(1, Math.hypot(x, y)) / longest;
  return { x: Math.round(x * speed), y: Math.round(y * speed) };
}

function controller(): Controller<Flight> {
  const drag = createDrag();
  let stick: Point = { x: 0, y: 0 };
  let held: Control[] = [];
  /** Keys that went down since the last tick, which count even if they are up again. */
  let pressed: Control[] = [];

  function handle(command: Command): void {
    switch (command.kind) {
      case "press":
        held.push(command.control);
        pressed.push(command.control);
        break;
      case "release":
        held = held.filter((control) => control !== command.control);
        break;
      case "stick":
        stick = stickMove(command.x, command.y);
        break;
      case "drag":
        pull(drag, "x", command.dx);
        pull(drag, "y", command.dy);
        break;
      case "lift":
        forgive(drag, OWED_AFTER_LIFT_PIXELS);
    }
  }

  function input(state: Flight): Input {
    const keys = [...held, ...pressed];
    pressed = [];
    const dx = keySpeed(keys, "left", "right") || stick.x;
    const dy = keySpeed(keys, "up", "down") || stick.y;
    if (dx !== 0 || dy !== 0) {
      forgive(drag, 0);
      return moveInput(dx, dy);
    }
    if (isWaiting(state) && Math.hypot(drag.owed.x, drag.owed.y) < START_PIXELS) return IDLE;
    const { x, y } = pay(drag, state.ship);
    return moveInput(x, y);
  }
  return { handle, input };
}

export const controls: Controls<Flight> = { touch: "drag", steering: say.steering(), controller };
