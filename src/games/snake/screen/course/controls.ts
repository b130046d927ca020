/** Turns swipes and presses into a course's inputs. A held button dashes, and a tap switches that. */

import { IDLE, type Input } from "../../../../engine/rules.ts";
import { type Controller, type Controls, DIRECTIONS } from "../../../../stage/commands.ts";
import { formatNumber } from "../../../../words/intl.ts";
import { TOP_SPEED } from "../../course/speed.ts";
import type { State } from "../../course/state.ts";
import { ACTION, turn } from "../../rules/input.ts";
import { say } from "./words.ts";

function controller(): Controller<State> {
  /** An input holds one turn, so those that arrive together leave one a tick. */
  const turns: Input[] = [];
  let held = false;
  let pressed = false;
  let switchedOn = false;

  return {
    handle(command): void {
      if (command.kind === "swipe") turns.push(turn(DIRECTIONS.indexOf(command.direction)));
      else if (command.kind === "tap") switchedOn = !switchedOn;
      else if (command.kind === "release") held &&= command.control !== "action";
      else if (command.kind === "press") {
        if (command.control === "action") [held, pressed, switchedOn] = [true, true, false];
        else turns.push(turn(DIRECTIONS.indexOf(command.control)));
      }
    },
    input({ ticks }): Input {
      // A spare tap on "try again" must not send the next try off at a dash.
      if (ticks === 0) switchedOn = false;
      const dashes = held || pressed || switchedOn;
      pressed = false;
      return (turns.shift() ?? IDLE) + (dashes ? ACTION : IDLE);
    },
    actionStatus({ dashing, figures: { boostSpeed } }) {
      if (!dashing) return { active: false, fill: 1, note: say.dashOff() };
      const times = formatNumber(Math.floor(boostSpeed * 2) / 2);
      return { active: true, fill: boostSpeed / TOP_SPEED, note: say.dashSpeed({ times }) };
    },
  };
}

export const controls: Controls<State> = {
  touch: "swipe",
  steering: say.turn(),
  action: { label: say.dash(), key: "Space" },
  controller,
};
