/** A simulated pilot with a thumb's limits: it sees late, minds few meteors, and mistimes moves. */

import {
  type HumanOptions,
  PRESS_GAP_MS,
  pressError,
  type SkillName,
  SKILLS,
  ticksOf,
} from "../../../engine/human.ts";
import { createRandom } from "../../../engine/random.ts";
import { IDLE, type Input, type InputSource, TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { type Box, gap, keepInside } from "../rules/field.ts";
import { moveX, moveY } from "../rules/input.ts";
import { fly, type Meteor } from "../rules/meteor.ts";
import { isWaiting, type State } from "../rules/state.ts";
import { type Plan, safestMove } from "./forecast.ts";

/** It makes up its mind five times a second. */
const DECISION_TICKS = TICKS_PER_SECOND / 5;

const PRESS_GAP_TICKS = Math.ceil(PRESS_GAP_MS * TICKS_PER_SECOND / 1000);

interface Attention extends Plan {
  /** How many of the nearest meteors it steers round. */
  readonly meteors: number;
}

const CASUAL: Attention = { meteors: 3, moveTicks: DECISION_TICKS, foresightTicks: 36 };

const ATTENTION: Readonly<Record<SkillName, Attention>> = {
  beginner: CASUAL,
  casual: CASUAL,
  expert: { meteors: 4, moveTicks: DECISION_TICKS, foresightTicks: 48 },
};

/** The meteors that were nearest to the ship at an earlier tick. */
function nearestAt(tick: number, ship: Box, { meteors }: State, count: number): Meteor[] {
  const seen = meteors.filter(({ enters }) => enters <= tick).map((meteor) => ({ ...meteor }));
  for (const meteor of seen) fly(meteor, tick);
  return seen.sort((a, b) => gap(ship, a) - gap(ship, b)).slice(0, count);
}

/** Where the ship would be after these moves. */
function after(from: Box, moves: readonly Input[]): Box {
  const ship = { ...from };
  for (const move of moves) {
    ship.x = keepInside(ship.x + moveX(move));
    ship.y = keepInside(ship.y + moveY(move));
  }
  return ship;
}

/** A new pilot, for one run. */
export function human({ seed, skill }: HumanOptions): InputSource<State> {
  // Not the seed itself, or its slips would follow the same numbers as the meteors.
  const random = createRandom(~seed);
  const attention = ATTENTION[skill];
  const lateTicks = ticksOf(SKILLS[skill].lateMs);
  /** A move is chosen this long before its moment, so that its press can land early. */
  const leadTicks = ticksOf(SKILLS[skill].errorMs);
  /** By tick since the first move: where the ship was, and what the pilot meant it to do. */
  const places: Box[] = [];
  const meant: Input[] = [];
  const presses: { at: number; move: Input }[] = [];
  let lastPressAt = -Infinity;
  let held = IDLE;

  /** Chooses the move for the first tick that has none. `now` counts from the first move. */
  function decide(state: State, now: number): void {
    const moment = meant.length;
    const seenAt = Math.max(0, moment - lateTicks);
    const began = state.ticks - now;
    const belief = {
      tick: began + moment,
      ship: after(places[seenAt], meant.slice(seenAt)),
      meteors: nearestAt(began + seenAt, places[seenAt], state, attention.meteors),
    };
    const starts = isWaiting(state);
    const move = safestMove(belief, attention, starts);
    if (move !== meant.at(-1)) {
      const error = starts ? 0 : pressError(random, SKILLS[skill]);
      lastPressAt = Math.max(moment + error, lastPressAt + PRESS_GAP_TICKS);
      presses.push({ at: lastPressAt, move });
    }
    for (let tick = 0; tick < DECISION_TICKS; tick++) meant.push(move);
  }

  return {
    input(state: State): Input {
      const now = places.push({ ...state.ship }) - 1;
      if (now + leadTicks >= meant.length) decide(state, now);
      if (presses.length > 0 && presses[0].at <= now) held = presses.shift()!.move;
      return held;
    },
  };
}
