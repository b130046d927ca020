/** The grid: its cells, the four headings, and where a step leads. */

/** The same on every device, so that scores compare. */
export const SIDE = 24;
export const CELLS = SIDE * SIDE;

/** Counted row by row from the top left. */
export type Cell = number;

/** Beyond the wall, or not on the board. */
export const NOWHERE: Cell = -1;

/** Quarter turns clockwise from up. */
export type Heading = number;

const UP: Heading = 0;
export const RIGHT: Heading = 1;
export const DOWN: Heading = 2;
export const LEFT: Heading = 3;
export const HEADINGS: readonly Heading[] = [UP, RIGHT, DOWN, LEFT];

/** One step in columns and in rows, by heading. */
export const DX: readonly number[] = [0, 1, 0, -1];
export const DY: readonly number[] = [-1, 0, 1, 0];

/** What stands still for a whole run. */
export interface Board {
  /** Whether a snake that leaves at one edge comes back at the other. */
  readonly wraps: boolean;
  readonly obstacles: readonly Cell[];
  /** Twins lie side by side in the list: 0 with 1, 2 with 3. */
  readonly portals: readonly Cell[];
}

export function cellAt(column: number, row: number): Cell {
  return column < 0 || column >= SIDE || row < 0 || row >= SIDE ? NOWHERE : row * SIDE + column;
}

export function columnOf(cell: Cell): number {
  return cell % SIDE;
}

export function rowOf(cell: Cell): number {
  return Math.floor(cell / SIDE);
}

/** The cell so many steps away in a straight line, whatever lies between. */
export function ahead(cell: Cell, heading: Heading, steps = 1): Cell {
  return cellAt(columnOf(cell) + DX[heading] * steps, rowOf(cell) + DY[heading] * steps);
}

/** Where one move leads: to the next cell, around an edge, beyond a portal's twin or `NOWHERE`. */
export function destination(board: Board, from: Cell, heading: Heading): Cell {
  const next = ahead(from, heading);
  if (next === NOWHERE) return board.wraps ? ahead(from, heading, 1 - SIDE) : NOWHERE;
  const portal = board.portals.indexOf(next);
  return portal < 0 ? next : ahead(board.portals[portal ^ 1], heading);
}
