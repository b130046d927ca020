/** One meteor: where it comes from, and the straight line that it flies. */

import { below, between, pick, type Random } from "../../../engine/random.ts";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { type Box, FIELD_PIXELS, type Point } from "./field.ts";

export const SMALLEST_PIXELS = 20;
export const LARGEST_PIXELS = 60;
export const SHAPES = 4;
const COLORS = 5;

/** Speeds are in sixteenths of a pixel a tick, which keeps them whole numbers. */
export const SUBPIXELS = 16;

/** The range of the inward speed at the start. */
const SLOWEST = 2 * SUBPIXELS;
const FASTEST = 4 * SUBPIXELS;

/** Speeds grow by their starting value in this time, again and again. */
const SPEED_UP_TICKS = 120 * TICKS_PER_SECOND;

/** How far to either side of the centre a meteor may be aimed. */
const SCATTER_PIXELS = 280;

export const EDGES = ["top", "right", "bottom", "left"] as const;

export type Edge = typeof EDGES[number];

export interface Meteor extends Box {
  readonly edge: Edge;
  /** The tick at which its box touches the edge from outside, at `from`. */
  readonly enters: number;
  readonly from: Readonly<Point>;
  /** In `SUBPIXELS` a tick. */
  readonly vx: number;
  readonly vy: number;
  /** Only for the eye: below `SHAPES` and `COLORS`. */
  readonly shape: number;
  readonly color: number;
  /** Whether it is now within a near miss of the ship. */
  close: boolean;
}

/** A meteor that will enter at that tick. The ship has no say, so a seed is the same for all. */
export function createMeteor(random: Random, enters: number): Meteor {
  const edge = pick(random, EDGES);
  const size = between(random, SMALLEST_PIXELS, LARGEST_PIXELS);
  const along = between(random, 0, FIELD_PIXELS - size);
  const speed = between(random, SLOWEST, FASTEST);
  const inward = speed + Math.floor(speed * enters / SPEED_UP_TICKS);

  const toMiddle = ((FIELD_PIXELS - size) >> 1) - along;
  const aim = Math.abs(Math.abs(toMiddle) + between(random, -SCATTER_PIXELS, SCATTER_PIXELS));
  const drift = 1 + Math.floor(inward * aim / ((FIELD_PIXELS + size) >> 1));
  const sideways = toMiddle < 0 ? -drift : drift;

  const near = edge === "top" || edge === "left";
  const outside = near ? -size : FIELD_PIXELS;
  const across = near ? inward : -inward;
  const upright = edge === "top" || edge === "bottom";
  const x = upright ? along : outside;
  const y = upright ? outside : along;
  return {
    x,
    y,
    size,
    edge,
    enters,
    from: { x, y },
    vx: upright ? sideways : across,
    vy: upright ? across : sideways,
    shape: below(random, SHAPES),
    color: below(random, COLORS),
    close: false,
  };
}

/** Puts a meteor where it is at that tick, to the whole pixel. */
export function fly(meteor: Meteor, tick: number): void {
  const age = tick - meteor.enters;
  meteor.x = meteor.from.x + (meteor.vx * age / SUBPIXELS | 0);
  meteor.y = meteor.from.y + (meteor.vy * age / SUBPIXELS | 0);
}

/** Whether it has crossed the field and is wholly out again. */
export function hasLeft({ x, y, size, vx, vy }: Meteor): boolean {
  return (vx > 0 ? x >= FIELD_PIXELS : x <= -size) || (vy > 0 ? y >= FIELD_PIXELS : y <= -size);
}
