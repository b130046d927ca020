/** Reads a drawing's letters into the pieces that they stand for, in the field's pixels. */

import { type Cell, type Course, type Placed, placedOn } from "../../../engine/course/course.ts";
import type { Point } from "../rules/field.ts";
import { beside, CELL_PIXELS, cellCentre, indexOf, isInside, WAYS } from "./grid.ts";

export const START = "S";
export const STAR = "*";
export const NUMBERS = "123456789";
export const ROCK = "#";

/** Across and upright on the first beat, then the same on the second. */
export const GATES = "-|=!";

/** In the order of `WAYS` on the first beat, then the same on the second. */
export const LAUNCHERS = ">v<^rdlu";

/** A ring of moons, clockwise and counter-clockwise; then an arm of them, likewise. */
export const ORBITS = ")(}{";

/** One pulls, and the other pushes. */
export const WELLS = "@%";

const SOLIDS = ROCK + LAUNCHERS + ORBITS + WELLS;

export interface Star extends Readonly<Point> {
  /** It shines once no lower number is left. With 0 it always does. */
  readonly number: number;
}

/** A beam through its cell, up to the next solid thing on either side. `x` and `y` are its middle. */
export interface Gate extends Readonly<Point> {
  readonly upright: boolean;
  readonly length: number;
  /** It is shut during this beat of the two: 0 or 1. */
  readonly beat: number;
}

export interface Launcher extends Readonly<Point> {
  /** An index of `WAYS`. */
  readonly way: number;
  /** How far its meteors fly. */
  readonly range: number;
  /** It fires as this beat begins. */
  readonly beat: number;
}

export interface Orbit extends Readonly<Point> {
  readonly arm: boolean;
  /** 1 for clockwise, or -1. */
  readonly turn: number;
}

export interface Well extends Readonly<Point> {
  /** 1 to pull, or -1 to push. */
  readonly pull: number;
}

/** All of a course that never changes in a try. */
export interface Layout {
  /** How far the course's clock goes in a tick. */
  readonly rate: number;
  /** By `indexOf`: whether a rock, or the body of another piece, stands there. */
  readonly solid: readonly boolean[];
  readonly stars: readonly Star[];
  readonly gates: readonly Gate[];
  readonly launchers: readonly Launcher[];
  readonly orbits: readonly Orbit[];
  readonly wells: readonly Well[];
}

/** From a cell's centre to the next solid cell, or to the grid's edge. */
function reach(solid: readonly boolean[], from: Cell, way: Point): number {
  let pixels = CELL_PIXELS / 2;
  for (let at = beside(from, way); isInside(at) && !solid[indexOf(at)]; at = beside(at, way)) {
    pixels += CELL_PIXELS;
  }
  return pixels;
}

function gateOf(solid: readonly boolean[], cell: Placed): Gate {
  const form = GATES.indexOf(cell.letter);
  const way = WAYS[form % 2];
  const ahead = reach(solid, cell, way);
  const behind = reach(solid, cell, WAYS[form % 2 + 2]);
  const { x, y } = cellCentre(cell);
  return {
    x: x + way.x * (ahead - behind) / 2,
    y: y + way.y * (ahead - behind) / 2,
    upright: form % 2 === 1,
    length: ahead + behind,
    beat: form >> 1,
  };
}

function launcherOf(solid: readonly boolean[], cell: Placed): Launcher {
  const form = LAUNCHERS.indexOf(cell.letter);
  const way = form % WAYS.length;
  return { ...cellCentre(cell), way, range: reach(solid, cell, WAYS[way]), beat: form >> 2 };
}

function orbitOf(cell: Placed): Orbit {
  const form = ORBITS.indexOf(cell.letter);
  return { ...cellCentre(cell), arm: form >= 2, turn: form % 2 === 0 ? 1 : -1 };
}

export function layoutOf(course: Course): Layout {
  const solid = [...course.rows.join("")].map((letter) => SOLIDS.includes(letter));
  const [pace] = course.options;
  return {
    rate: pace + 2,
    solid,
    stars: placedOn(course, STAR + NUMBERS)
      .map((cell) => ({ ...cellCentre(cell), number: NUMBERS.indexOf(cell.letter) + 1 })),
    gates: placedOn(course, GATES).map((cell) => gateOf(solid, cell)),
    launchers: placedOn(course, LAUNCHERS).map((cell) => launcherOf(solid, cell)),
    orbits: placedOn(course, ORBITS).map(orbitOf),
    wells: placedOn(course, WELLS)
      .map((cell) => ({ ...cellCentre(cell), pull: cell.letter === WELLS[0] ? 1 : -1 })),
  };
}
