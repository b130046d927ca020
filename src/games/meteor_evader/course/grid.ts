/** A course's cells, and where they lie on the field. */

import type { Cell } from "../../../engine/course/course.ts";
import { FIELD_PIXELS, type Point } from "../rules/field.ts";
import { TOP_SPEED } from "../rules/input.ts";

/** Cells to a side. It is odd, so that there is a middle one. */
export const SIDE = 13;
export const CELL_PIXELS = 60;

/** How long the ship takes from one cell to the next, at top speed. */
export const CELL_TICKS = CELL_PIXELS / TOP_SPEED;

const FIRST_CENTRE = (FIELD_PIXELS - (SIDE - 1) * CELL_PIXELS) / 2;

/** Right, down, left and up: a quarter turn clockwise each. */
export const WAYS: readonly Readonly<Point>[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** In reading order. */
export const CELLS: readonly Cell[] = Array.from(
  { length: SIDE * SIDE },
  (_, at) => ({ column: at % SIDE, row: Math.floor(at / SIDE) }),
);

export function cellCentre({ column, row }: Cell): Point {
  return { x: FIRST_CENTRE + column * CELL_PIXELS, y: FIRST_CENTRE + row * CELL_PIXELS };
}

/** The cell whose centre is nearest. */
export function cellAt({ x, y }: Point): Cell {
  const along = (at: number): number => Math.floor((at - FIRST_CENTRE) / CELL_PIXELS + .5);
  return { column: along(x), row: along(y) };
}

export function isInside({ column, row }: Cell): boolean {
  return column >= 0 && column < SIDE && row >= 0 && row < SIDE;
}

export function beside({ column, row }: Cell, way: Point): Cell {
  return { column: column + way.x, row: row + way.y };
}

/** In cells of flight, with nothing in the way. */
export function apart(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row));
}

/** A cell's place in reading order. */
export function indexOf({ column, row }: Cell): number {
  return row * SIDE + column;
}

const DIAGONALS = WAYS.map(({ x, y }) => ({ x: x - y, y: y + x }));

/** The cells that the ship can fly to from this one. It cannot cut the corner of a solid one. */
export function neighbours(solid: readonly boolean[], cell: Cell): Cell[] {
  const isFree = (x: number, y: number): boolean => {
    const other = beside(cell, { x, y });
    return isInside(other) && !solid[indexOf(other)];
  };
  return [...WAYS, ...DIAGONALS]
    .filter(({ x, y }) => isFree(x, y) && isFree(x, 0) && isFree(0, y))
    .map((way) => beside(cell, way));
}

/** By `indexOf`, how many cells' flight each cell is from this one. `Infinity` if it is cut off. */
export function distancesFrom(solid: readonly boolean[], from: Cell): number[] {
  const distances = solid.map(() => Infinity);
  distances[indexOf(from)] = 0;
  const queue = [from];
  for (const cell of queue) {
    for (const next of neighbours(solid, cell)) {
      if (distances[indexOf(next)] < Infinity) continue;
      distances[indexOf(next)] = distances[indexOf(cell)] + 1;
      queue.push(next);
    }
  }
  return distances;
}
