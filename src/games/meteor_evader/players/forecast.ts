/** Picks the safest of eight directions, or rest. Autoplay and the human-like player share it. */

import { IDLE, type Input } from "../../../engine/rules.ts";
import { type Box, FIELD_PIXELS, gap, keepInside, SHIP_PIXELS } from "../rules/field.ts";
import { moveInput, moveX, moveY, TOP_SPEED } from "../rules/input.ts";
import { fly, type Meteor } from "../rules/meteor.ts";

/** What a pilot believes about one moment. */
export interface Belief {
  readonly tick: number;
  readonly ship: Box;
  readonly meteors: readonly Meteor[];
}

/** How a pilot weighs a move: made for `moveTicks`, then standing still until `foresightTicks`. */
export interface Plan {
  readonly moveTicks: number;
  readonly foresightTicks: number;
}

const SAMPLE_TICKS = 2;

/** A meteor farther off than this is no worry. */
const COMFORT_PIXELS = 40;

/** A hit weighs as much as this many grazes. */
const HIT_WEIGHT = 20;

const MOVES = [0, -TOP_SPEED, TOP_SPEED]
  .flatMap((dx, _, speeds) => speeds.map((dy) => moveInput(dx, dy)));

function risk({ tick, ship: from, meteors }: Belief, plan: Plan, move: Input): number {
  const ship = { ...from };
  let total = 0;
  for (let ahead = SAMPLE_TICKS; ahead <= plan.foresightTicks; ahead += SAMPLE_TICKS) {
    const moving = Math.min(ahead, plan.moveTicks);
    ship.x = keepInside(from.x + moveX(move) * moving);
    ship.y = keepInside(from.y + moveY(move) * moving);
    const urgency = plan.foresightTicks + 1 - ahead;
    for (const meteor of meteors) {
      fly(meteor, tick + ahead);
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

/** The move that looks least risky. The one that starts a game cannot be rest. */
export function safestMove(belief: Belief, plan: Plan, starts: boolean): Input {
  const copy = { ...belief, meteors: belief.meteors.map((meteor) => ({ ...meteor })) };
  const moves = starts ? MOVES.filter((move) => move !== IDLE) : MOVES;
  const risks = moves.map((move) => risk(copy, plan, move));
  return moves[risks.indexOf(Math.min(...risks))];
}
