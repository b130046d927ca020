/** Crabs, which scuttle to and fro on a line. Where one is depends only on the time. */

import {
  ahead,
  type Cell,
  columnOf,
  DOWN,
  DX,
  DY,
  type Grid,
  type Heading,
  NOWHERE,
  RIGHT,
  rowOf,
} from "../rules/board.ts";
import { BLOCK, CRABS, GATES, PORTALS } from "./letters.ts";

/** The time that a crab takes over one cell. */
const CRAB_TICKS = 18;

/** A crab pinches a head that is nearer than so many cells, both across and down. */
export const PINCH_CELLS = 0.7;

/** It turns back at these, at a gate even once that is open, and at the wall. */
const ENDS = BLOCK + GATES + PORTALS;

/** In columns and rows. Whole numbers are the centres of cells. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

export interface Crab {
  /** The top or the left end of its line, which runs `RIGHT` or `DOWN` from there. */
  readonly from: Position;
  readonly heading: Heading;
  /** The steps from one end to the other. */
  readonly steps: number;
  /** The steps that it has behind it at the start, of one trip there and back. */
  readonly lead: number;
}

/** The crab that this letter would put on the cell. */
export function crabAt(grid: Grid, tiles: string, cell: Cell, letter: string): Crab {
  function room(way: Heading): number {
    for (let steps = 0;; steps++) {
      const next = ahead(grid, cell, way, steps + 1);
      if (next === NOWHERE || ENDS.includes(tiles[next])) return steps;
    }
  }
  const way = CRABS.indexOf(letter);
  const heading = DX[way] === 0 ? DOWN : RIGHT;
  const behind = room((heading + 2) % 4);
  const steps = behind + room(heading);
  const first = ahead(grid, cell, heading, -behind);
  const from = { x: columnOf(grid, first), y: rowOf(grid, first) };
  return { from, heading, steps, lead: way === heading ? behind : 2 * steps - behind };
}

/** So many steps along a crab's line. */
export function along({ from, heading }: Crab, steps: number): Position {
  return { x: from.x + DX[heading] * steps, y: from.y + DY[heading] * steps };
}

export function crabPosition(crab: Crab, ticks: number): Position {
  const { steps, lead } = crab;
  if (steps === 0) return crab.from;
  return along(crab, steps - Math.abs((lead + ticks / CRAB_TICKS) % (2 * steps) - steps));
}

/** Whether the crab is nearer to a place than so many cells, both across and down. */
export function isWithin(crab: Crab, ticks: number, place: Position, cells: number): boolean {
  const { x, y } = crabPosition(crab, ticks);
  return Math.abs(x - place.x) < cells && Math.abs(y - place.y) < cells;
}
