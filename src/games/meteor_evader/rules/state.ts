/** All that a run of Meteor Evader holds, and what it reports. */

import type { Random } from "../../../engine/random.ts";
import type { Box, Point } from "./field.ts";
import type { Meteor } from "./meteor.ts";
import type { Wave } from "./waves.ts";

export interface State {
  readonly random: Random;
  /** The time survived. Practice that begins at a later wave counts the earlier ones too. */
  ticks: number;
  /** What `ticks` was before the first move. */
  readonly firstTick: number;
  /** How long a marker on the edge shows a meteor before it enters. */
  readonly warningTicks: number;
  wave: Wave;
  readonly ship: Box;
  /** How far the ship went in the last tick. */
  readonly moved: Point;
  /** Meteors still to enter, soonest first. */
  readonly coming: Meteor[];
  /** Meteors on the field. */
  readonly meteors: Meteor[];
  nearMisses: number;
  /** A copy of the meteor that ended the run. */
  hit: Meteor | null;
}

/** A meteor as it was at an event. */
export type MeteorSighting = Readonly<Pick<Meteor, "x" | "y" | "size" | "color" | "enters">>;

export type Event =
  | { readonly kind: "wave"; readonly wave: number }
  | { readonly kind: "spawn"; readonly meteor: MeteorSighting; readonly waveSize: number }
  | { readonly kind: "near-miss" | "crash"; readonly seat: 0; readonly meteor: MeteorSighting };

/** Whether the first move is still to come. */
export function isWaiting({ ticks, firstTick }: State): boolean {
  return ticks === firstTick;
}

/** The meteors that have a marker on the edge now. */
export function announced({ coming, ticks, warningTicks }: State): Meteor[] {
  return coming.filter(({ enters }) => enters - ticks <= warningTicks);
}
