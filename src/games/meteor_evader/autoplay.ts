/** A pilot with a person's means: it sees what the screen shows, and holds eight-way keys. */

import { IDLE, type Input, type InputSource, TICKS_PER_SECOND } from "../../engine/rules.ts";
import { FIELD_PIXELS, gap, keepInside, SHIP_PIXELS } from "./rules/field.ts";
import { moveInput, moveX, moveY, TOP_SPEED } from "./rules/input.ts";
import { fly, type Meteor } from "./rules/meteor.ts";
import { announced, type State } from "./rules/state.ts";

/** Five decisions a second. */
const DECISION_TICKS = TICKS_PER_SECOND / 5;
const FORESIGHT_TICKS = 3 * DECISION_TICKS;
const SAMPLE_TICKS = 2;

/** A meteor farther off than this is no worry. */
const COMFORT_PIXELS = 40;

/** A hit weighs as much as this many grazes. */
const HIT_WEIGHT = 20;

const MOVES = [0, -TOP_SPEED, TOP_SPEED]
  .flatMap((dx, _, speeds) => speeds.map((dy) => moveInput(dx, dy)));

/** How bad it looks to make this move until the next decision, and then stand still. */
function risk(state: State, meteors: readonly Meteor[], move: Input): number {
  const ship = { ...state.ship };
  let total = 0;
  for (let ahead = SAMPLE_TICKS; ahead <= FORESIGHT_TICKS; ahead += SAMPLE_TICKS) {
    const moving = Math.min(ahead, DECISION_TICKS);
    ship.x = keepInside(state.ship.x + moveX(move) * moving);
    ship.y = keepInside(state.ship.y + moveY(move) * moving);
    const urgency = FORESIGHT_TICKS + 1 - ahead;
    for (const meteor of meteors) {
      fly(meteor, state.ticks + ahead);
      const clearance = gap(ship, meteor);
      const worry = Math.max(0, COMFORT_PIXELS - Math.max(0, clearance));
      total += worry * worry * urgency * (clearance < 0 ? HIT_WEIGHT : 1);
    }
  }
  // With nothing to fear it drifts back from the edges, where there are fewer ways out.
  const middle = (FIELD_PIXELS - SHIP_PIXELS) / 2;
  const astray = Math.max(Math.abs(ship.x - middle), Math.abs(ship.y - middle));
  return total + Math.max(0, astray - FIELD_PIXELS / 4);
}

function decide(state: State): Input {
  const meteors = [...state.meteors, ...announced(state)].map((meteor) => ({ ...meteor }));
  const moves = state.ticks === 0 ? MOVES.filter((move) => move !== IDLE) : MOVES;
  const risks = moves.map((move) => risk(state, meteors, move));
  return moves[risks.indexOf(Math.min(...risks))];
}

/** A new pilot, for one run. */
export function createPilot(): InputSource<State> {
  let move = IDLE;
  return {
    input(state: State): Input {
      if (state.ticks % DECISION_TICKS === 0) move = decide(state);
      return move;
    },
  };
}
