/** Turns keys, swipes and taps into inputs. */

import { IDLE, type Input } from "../../../engine/rules.ts";
import type { Command, Controller, Controls } from "../../../stage/commands.ts";
import { FAST, PRESS } from "../rules/input.ts";
import { say } from "./words.ts";

/** What the controls read of any mode's state. A course has no breaks. */
interface State {
  readonly ticks: number;
  readonly breakTicks?: number;
}

function controller(): Controller<State> {
  /** One is given each tick, so that two quick presses are two. */
  const presses: number[] = [];
  let held = false;
  /** The button was pressed since the last tick, even if it is up again. */
  let pressed = false;
  let switchedOn = false;

  function handle(command: Command): void {
    if (command.kind === "swipe") presses.push(PRESS[command.direction]);
    else if (command.kind === "tap") switchedOn = !switchedOn;
    else if (command.kind === "press" || command.kind === "release") {
      const down = command.kind === "press";
      if (command.control === "action") {
        held = down;
        pressed ||= down;
        switchedOn = false;
      } else if (down) presses.push(PRESS[command.control]);
    }
  }

  function input(state: State): Input {
    // Each start is at normal speed: a forgotten tap should not cost a second life.
    if (state.breakTicks) switchedOn = false;
    const fast = held || pressed || switchedOn;
    pressed = false;
    return (presses.shift() ?? IDLE) + (fast ? FAST : 0);
  }

  return {
    handle,
    input,
    actionStatus() {
      const active = held || switchedOn;
      return { active, fill: 1, note: active ? say.on() : say.hold() };
    },
  };
}

export const controls: Controls<State> = {
  touch: "swipe",
  steering: say.takeTurn(),
  action: { label: say.doubleSpeed(), key: "Space" },
  controller,
};
