/** How the ship flies on a course: under its own power and the wells', picking up stars. */

import { keepInside, type Point, SHIP_PIXELS } from "../rules/field.ts";
import type { Layout, Star, Well } from "./layout.ts";

/** How far a well reaches. */
export const WELL_PIXELS = 210;

/** A well's strength at its rim and at its centre, in pixels a tick. */
const WEAKEST = 1.5;
const STRONGEST = 5;

/** Wells together move the ship no faster than this on either axis, so it can always get away. */
const TOP_DRIFT = 4;

/** A star is picked up when the ship's centre is this near on both axes. */
const STAR_REACH_PIXELS = 46;

function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

export function isInWell(ship: Point, well: Well): boolean {
  return squaredDistance(ship, well) < WELL_PIXELS * WELL_PIXELS;
}

/** Halves round away from zero, so that a mirrored course plays as its mirror. */
function wholeDrift(pixels: number): number {
  return Math.sign(pixels) * Math.min(TOP_DRIFT, Math.round(Math.abs(pixels)));
}

/** The whole pixels that the wells move a ship with this centre in a tick. */
export function driftAt({ wells }: Layout, ship: Point): Point {
  let x = 0;
  let y = 0;
  for (const well of wells) {
    if (!isInWell(ship, well)) continue;
    const far = Math.sqrt(squaredDistance(ship, well));
    if (far === 0) continue;
    const strength = well.pull * (STRONGEST - (STRONGEST - WEAKEST) * far / WELL_PIXELS);
    x += strength * (well.x - ship.x) / far;
    y += strength * (well.y - ship.y) / far;
  }
  return { x: wholeDrift(x), y: wholeDrift(y) };
}

/** The ship's centre one tick on, after a move of its own. */
export function flown(layout: Layout, ship: Point, dx: number, dy: number): Point {
  const drift = driftAt(layout, ship);
  const half = SHIP_PIXELS / 2;
  return {
    x: keepInside(ship.x - half + dx + drift.x) + half,
    y: keepInside(ship.y - half + dy + drift.y) + half,
  };
}

export function reaches(ship: Point, star: Point): boolean {
  return Math.abs(ship.x - star.x) <= STAR_REACH_PIXELS &&
    Math.abs(ship.y - star.y) <= STAR_REACH_PIXELS;
}

/** The lowest number above this one that any of the stars has, or `Infinity`. */
export function numberAfter(stars: readonly Star[], after: number): number {
  return stars.reduce((low, { number }) => number > after ? Math.min(low, number) : low, Infinity);
}

/** Of the stars that are left, those that can be picked up now. */
export function shining(stars: readonly Star[]): Star[] {
  const due = numberAfter(stars, 0);
  return stars.filter(({ number }) => number <= due);
}
