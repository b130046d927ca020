/** A course's drawing: a square of cells, in which the four roadways are rings. */

import type { Cell } from "../../../engine/course/course.ts";
import { BOTTOM, INNERMOST, LEFT, RIGHT, TOP, xAt, yAt } from "../rules/roadways.ts";

/** The middle row and column, and the outermost roadway's distance from them. */
export const MIDDLE = 5;
export const GRID_SIDE = 2 * MIDDLE + 1;

/** What a cell may hold. */
export const LETTER = {
  start: "S",
  gift: "o",
  cone: "A",
  oil: "~",
  ramp: "^",
  switch: "*",
  /** These three stand at a turn, and bar the way between that roadway and the next one in. */
  wall: "#",
  shutGate: "=",
  openGate: "-",
  /** A van keeps to its roadway, and a hunter steers for the brown car's. */
  van: "v",
  fastVan: "V",
  hunter: "h",
  fastHunter: "H",
} as const;

export const BARRIERS = LETTER.wall + LETTER.shutGate + LETTER.openGate;
export const BLUE_CARS = LETTER.van + LETTER.hunter + LETTER.fastVan + LETTER.fastHunter;

/** A cell of the road. A corner belongs to the side that it begins. */
export interface RoadPlace {
  readonly roadway: number;
  readonly side: number;
  /** Cells clockwise past the side's turn: negative before it, and 0 in it. */
  readonly past: number;
}

/** Nothing for a cell of the infield. */
export function roadPlaceOf({ column, row }: Cell): RoadPlace | undefined {
  const [x, y] = [column - MIDDLE, row - MIDDLE];
  const radius = Math.max(Math.abs(x), Math.abs(y));
  const roadway = MIDDLE - radius;
  if (roadway > INNERMOST) return undefined;
  if (y === -radius && x < radius) return { roadway, side: TOP, past: x };
  if (x === radius && y < radius) return { roadway, side: RIGHT, past: y };
  if (y === radius && x > -radius) return { roadway, side: BOTTOM, past: 0 - x };
  return { roadway, side: LEFT, past: 0 - y };
}

/** The cell at a place. `past` may run on round the next corner. */
export function cellAt(side: number, roadway: number, past: number): Cell {
  const radius = MIDDLE - roadway;
  if (past > radius) return cellAt((side + 1) % 4, roadway, past - 2 * radius);
  return { column: MIDDLE + xAt(side, radius, past), row: MIDDLE + yAt(side, radius, past) };
}

/** The cells from a side's turn to the next one, without either. The middle one is the corner. */
export function stretchOf(side: number, roadway: number): Cell[] {
  return Array.from(
    { length: 2 * (MIDDLE - roadway) - 1 },
    (_, at) => cellAt(side, roadway, at + 1),
  );
}
