/**
 * Scatters portals and obstacles. They keep apart and off the walls, so no cell is walled in or a
 * dead end, and every portal has two open cells on each side.
 */

import { below, type Random } from "../../../engine/random.ts";
import {
  ahead,
  type Board,
  type Cell,
  cellAt,
  CELLS,
  columnOf,
  DOWN,
  HEADINGS,
  RIGHT,
  rowOf,
  SIDE,
} from "./board.ts";

const OBSTACLES = 5;
const RUNWAY_CELLS = 6;
const WALL_GAP_CELLS = 2;
const PORTAL_GAP_CELLS = 2;
const OBSTACLE_GAP_CELLS = 1;

/** Nearer twins would lead nowhere, or straight back into the snake's own neck. */
const TWIN_DISTANCE_CELLS = 8;

function offTheWalls(cell: Cell): boolean {
  const [column, row] = [columnOf(cell), rowOf(cell)];
  return Math.min(column, row, SIDE - 1 - column, SIDE - 1 - row) >= WALL_GAP_CELLS;
}

function distance(a: Cell, b: Cell): number {
  return Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));
}

/** A board with a clear run in every direction from both ends of each snake's `bodies`. */
export function scatter(
  random: Random,
  bodies: readonly Cell[],
  portalPairs: number,
): Omit<Board, "wraps"> {
  const taken = new Set(bodies);
  for (const cell of bodies) {
    for (const heading of HEADINGS) {
      for (let steps = 1; steps <= RUNWAY_CELLS; steps++) taken.add(ahead(cell, heading, steps));
    }
  }
  const fits = (cell: Cell): boolean => offTheWalls(cell) && !taken.has(cell);

  function take(cell: Cell, gap: number): Cell {
    for (let dy = -gap; dy <= gap; dy++) {
      for (let dx = -gap; dx <= gap; dx++) taken.add(cellAt(columnOf(cell) + dx, rowOf(cell) + dy));
    }
    return cell;
  }

  // Both loops end: with these figures, what is taken can never cover every place.
  const portals: Cell[] = [];
  while (portals.length < 2 * portalPairs) {
    const cell = below(random, CELLS);
    const twin = portals[portals.length ^ 1];
    const apart = twin === undefined || distance(cell, twin) >= TWIN_DISTANCE_CELLS;
    if (apart && fits(cell)) portals.push(take(cell, PORTAL_GAP_CELLS));
  }
  const obstacles: Cell[] = [];
  while (obstacles.length < 2 * OBSTACLES) {
    const place = below(random, 2 * CELLS);
    const cells = [place >> 1, ahead(place >> 1, place & 1 ? DOWN : RIGHT)];
    if (cells.every(fits)) obstacles.push(...cells.map((cell) => take(cell, OBSTACLE_GAP_CELLS)));
  }
  return { portals, obstacles };
}
