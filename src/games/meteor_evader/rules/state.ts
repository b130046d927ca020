/** All that a run of Meteor Evader holds, and what it reports. */

import type { Random } from "../../../engine/random.ts";
import type { Box, Point } from "./field.ts";
import type { Meteor } from "./meteor.ts";
import { WARNING_TICKS } from "./waves.ts";

export interface State {
  readonly random: Random;
  /** The time survived. */
  ticks: number;
  readonly ship: Box;
  /** How far the ship went in the last tick. */
  readonly moved: Point;
  /** Meteors still to enter, soonest first. */
  readonly coming: Meteor[];
  /** Meteors on the field. */
  readonly meteors: Meteor[];
  nearMisses: number;
  /** The meteor that ended the run. */
  hit: Meteor | null;
}

export type Event =
  | { readonly kind: "wave"; readonly wave: number }
  | { readonly kind: "spawn" | "near-miss" | "crash"; readonly meteor: Meteor };

/** The meteors that have a marker on the edge now. */
export function announced(state: State): Meteor[] {
  return state.coming.filter(({ enters }) => enters - state.ticks <= WARNING_TICKS);
}
