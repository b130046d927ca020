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
  cellCount,
  columnOf,
  distance,
  DOWN,
  type Grid,
  HEADINGS,
  RIGHT,
  rowOf,
} from "./board.ts";

const RUNWAY_CELLS = 6;
const WALL_GAP_CELLS = 2;
const PORTAL_GAP_CELLS = 2;
const OBSTACLE_GAP_CELLS = 1;

/** Nearer twins would lead nowhere, or straight back into the snake's own neck. */
const TWIN_DISTANCE_CELLS = 8;

/** On a small board the first pieces may leave no room for the last. It then begins again. */
const MOST_GUESSES = 10_000;

/** What a board holds. An obstacle is 2 cells by 1. */
export interface Layout extends Grid {
  readonly obstacles: number;
  readonly portalPairs: number;
}

function offTheWalls(grid: Grid, firstRow: number, cell: Cell): boolean {
  const column = columnOf(grid, cell);
  const row = rowOf(grid, cell);
  return Math.min(column, row - firstRow, grid.side - 1 - column, grid.side - 1 - row) >=
    WALL_GAP_CELLS;
}

/**
 * A board with a clear run in every direction from both ends of each snake's `bodies`. What lies
 * above `firstRow` counts as a wall.
 */
export function scatter(
  random: Random,
  layout: Layout,
  bodies: readonly Cell[],
  firstRow = 0,
): Omit<Board, "wraps"> {
  const taken = new Set(bodies);
  for (const cell of bodies) {
    for (const heading of HEADINGS) {
      for (let steps = 1; steps <= RUNWAY_CELLS; steps++) {
        taken.add(ahead(layout, cell, heading, steps));
      }
    }
  }
  const fits = (cell: Cell): boolean => offTheWalls(layout, firstRow, cell) && !taken.has(cell);

  function take(cell: Cell, gap: number): Cell {
    for (let dy = -gap; dy <= gap; dy++) {
      for (let dx = -gap; dx <= gap; dx++) {
        taken.add(cellAt(layout, columnOf(layout, cell) + dx, rowOf(layout, cell) + dy));
      }
    }
    return cell;
  }

  const portals: Cell[] = [];
  const obstacles: Cell[] = [];
  for (let guess = 0; obstacles.length < 2 * layout.obstacles; guess++) {
    if (guess === MOST_GUESSES) return scatter(random, layout, bodies, firstRow);
    if (portals.length < 2 * layout.portalPairs) {
      const cell = below(random, cellCount(layout));
      const twin = portals[portals.length ^ 1];
      const apart = twin === undefined || distance(layout, cell, twin) >= TWIN_DISTANCE_CELLS;
      if (apart && fits(cell)) portals.push(take(cell, PORTAL_GAP_CELLS));
    } else {
      const place = below(random, 2 * cellCount(layout));
      const cells = [place >> 1, ahead(layout, place >> 1, place & 1 ? DOWN : RIGHT)];
      if (cells.every(fits)) obstacles.push(...cells.map((cell) => take(cell, OBSTACLE_GAP_CELLS)));
    }
  }
  return { side: layout.side, portals, obstacles };
}
