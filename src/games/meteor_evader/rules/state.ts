/** All that a run of Meteor Evader holds, and what it reports. */

import type { Random } from "../../../engine/random.ts";
import { IDLE, type Input } from "../../../engine/rules.ts";
import type { Box, Point } from "./field.ts";
import type { Meteor } from "./meteor.ts";
import type { Wave } from "./waves.ts";

/** The ship and its clock, which every mode has. */
export interface Flight {
  /** Practice that begins at a later wave counts the earlier ones too. */
  ticks: number;
  /** What `ticks` was before the first move. */
  readonly firstTick: number;
  readonly ship: Box;
  /** How far the ship went in the last tick. */
  readonly moved: Point;
}

export interface State extends Flight {
  readonly random: Random;
  /** How long a marker on the edge shows a meteor before it enters. */
  readonly warningTicks: number;
  wave: Wave;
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
  | { readonly kind: "wave"; readonly wave: number; readonly ship: Box }
  | { readonly kind: "spawn"; readonly meteor: MeteorSighting; readonly waveSize: number }
  | {
    readonly kind: "near-miss" | "crash";
    readonly seat: 0;
    readonly meteor: MeteorSighting;
    readonly ship: Box;
  };

/** Whether the first move is still to come. */
export function isWaiting({ ticks, firstTick }: Flight): boolean {
  return ticks === firstTick;
}

export function waitsForMove(flight: Flight, [input]: readonly Input[]): boolean {
  return isWaiting(flight) && input === IDLE;
}

/** The meteors that have a marker on the edge now. */
export function announced({ coming, ticks, warningTicks }: State): Meteor[] {
  return coming.filter(({ enters }) => enters - ticks <= warningTicks);
}
