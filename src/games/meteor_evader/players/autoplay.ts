/** A pilot with no delay and no slips: it sees what the screen shows, and holds eight-way keys. */

import { IDLE, type Input, type InputSource, TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { announced, isWaiting, type State } from "../rules/state.ts";
import { type Plan, safestMove } from "./forecast.ts";

/** Five decisions a second. */
const DECISION_TICKS = TICKS_PER_SECOND / 5;

const PLAN: Plan = { moveTicks: DECISION_TICKS, foresightTicks: 3 * DECISION_TICKS };

/** A new pilot, for one run. */
export function createPilot(): InputSource<State> {
  let move = IDLE;
  return {
    input(state: State): Input {
      if (state.ticks % DECISION_TICKS === 0) {
        const meteors = [...state.meteors, ...announced(state)];
        move = safestMove({ tick: state.ticks, ship: state.ship, meteors }, PLAN, isWaiting(state));
      }
      return move;
    },
  };
}
