/** A simulated pilot with a thumb's limits: it sees late, minds few meteors, and mistimes moves. */

import type { HumanOptions, SkillName } from "../../../engine/human.ts";
import type { Input, InputSource } from "../../../engine/rules.ts";
import { type Box, gap, keepInside } from "../rules/field.ts";
import { moveX, moveY } from "../rules/input.ts";
import { fly, type Meteor } from "../rules/meteor.ts";
import type { State } from "../rules/state.ts";
import { type Plan, safestMove } from "./forecast.ts";
import { createThumb, DECISION_TICKS } from "./thumb.ts";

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
  const attention = ATTENTION[skill];
  /** Where the ship was, by tick since the first move. */
  const places: Box[] = [];
  let latest: State;

  const thumb = createThumb(seed, skill, (meant, seenAt) => {
    const began = latest.ticks - (places.length - 1);
    const belief = {
      tick: began + meant.length,
      ship: after(places[seenAt], meant.slice(seenAt)),
      meteors: nearestAt(began + seenAt, places[seenAt], latest, attention.meteors),
    };
    return safestMove(belief, attention, meant.length === 0);
  });

  return {
    input(state: State): Input {
      latest = state;
      places.push({ ...state.ship });
      return thumb();
    },
  };
}
