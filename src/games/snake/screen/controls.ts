/** Turns swipes, taps and presses into inputs, and says how the `Y` or `H` button looks. */

import { IDLE, type Input } from "../../../engine/rules.ts";
import {
  type ActionStatus,
  type Controller,
  type Controls,
  DIRECTIONS,
} from "../../../stage/commands.ts";
import { HASTE_MOVES } from "../rules/entertainment.ts";
import { ACTION, turn } from "../rules/input.ts";
import { hasStarted } from "../rules/mode.ts";
import { RECHARGE_MOVES, SHIELD_MOVES } from "../rules/shield.ts";
import type { Snake, State } from "../rules/state.ts";
import { say } from "./words.ts";

export interface Action {
  readonly label: string;
  readonly key: "Y" | "H";
  /** Whether holding it, or pressing it while it runs, fires it again as soon as it ends. */
  readonly repeats: boolean;
  status(snake: Snake): ActionStatus;
}

export const shield: Action = {
  label: say.shield(),
  key: "Y",
  repeats: false,
  status({ shield, recharge }) {
    if (shield > 0) {
      return { active: true, fill: shield / SHIELD_MOVES, note: say.moves({ count: shield }) };
    }
    const note = recharge > 0 ? say.inMoves({ count: recharge }) : say.ready();
    return { active: false, fill: 1 - recharge / RECHARGE_MOVES, note };
  },
};

export const haste: Action = {
  label: say.haste(),
  key: "H",
  repeats: true,
  status: ({ boost }) =>
    boost > 0
      ? { active: true, fill: boost / HASTE_MOVES, note: say.timeSlowed() }
      : { active: false, fill: 1, note: say.ready() },
};

function controller(seat: number, action?: Action): Controller<State> {
  /** An input holds one turn, so those that arrive together leave one a tick. */
  const turns: Input[] = [];
  let pressed = false;
  let held = false;

  function fires(state: State): boolean {
    if (action?.repeats && state.snakes[seat].boost > 0) return false;
    const wanted = pressed || held && action?.repeats === true;
    pressed = false;
    return wanted && action !== undefined && hasStarted(state);
  }

  return {
    handle(command): void {
      if (command.kind === "swipe") turns.push(turn(DIRECTIONS.indexOf(command.direction)));
      else if (command.kind === "tap") pressed = true;
      else if (command.kind === "release") held &&= command.control !== "action";
      else if (command.kind === "press") {
        if (command.control === "action") pressed = held = true;
        else turns.push(turn(DIRECTIONS.indexOf(command.control)));
      }
    },
    input: (state) => (turns.shift() ?? IDLE) + (fires(state) ? ACTION : IDLE),
    actionStatus: action && ((state) => action.status(state.snakes[seat])),
  };
}

export function controlsOf(action?: Action): Controls<State> {
  return {
    touch: "swipe",
    steering: say.turn(),
    action,
    controller: (seat) => controller(seat, action),
  };
}
