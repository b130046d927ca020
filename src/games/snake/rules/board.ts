/** The grid: its cells, the four headings, and where a step leads. */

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

/** A square of cells. It is the same on every device, so that scores compare. */
export interface Grid {
  readonly side: number;
}

/** What stands still for a whole run. */
export interface Board extends Grid {
  /** Whether a snake that leaves at one edge comes back at the other. */
  readonly wraps: boolean;
  /** Whether the obstacles of the middle row are a fence, which opens. */
  readonly fenced?: boolean;
  readonly obstacles: readonly Cell[];
  /** Twins lie side by side in the list: 0 with 1, 2 with 3. A course may leave a pair `NOWHERE`. */
  readonly portals: readonly Cell[];
}

export function cellCount({ side }: Grid): number {
  return side * side;
}

/** `NOWHERE` for a place beyond the walls. */
export function cellAt({ side }: Grid, column: number, row: number): Cell {
  return column < 0 || column >= side || row < 0 || row >= side ? NOWHERE : row * side + column;
}

export function columnOf({ side }: Grid, cell: Cell): number {
  return cell % side;
}

export function rowOf({ side }: Grid, cell: Cell): number {
  return Math.floor(cell / side);
}

/** The moves between two cells, with no help from portals or from edges that wrap. */
export function distance(grid: Grid, a: Cell, b: Cell): number {
  const columns = Math.abs(columnOf(grid, a) - columnOf(grid, b));
  return columns + Math.abs(rowOf(grid, a) - rowOf(grid, b));
}

/** The cell so many steps away in a straight line, whatever lies between. */
export function ahead(grid: Grid, cell: Cell, heading: Heading, steps = 1): Cell {
  const column = columnOf(grid, cell) + DX[heading] * steps;
  return cellAt(grid, column, rowOf(grid, cell) + DY[heading] * steps);
}

/** Which of the board's portals is at the cell, or -1. */
export function portalAt({ portals }: Board, cell: Cell): number {
  return cell === NOWHERE ? -1 : portals.indexOf(cell);
}

/** Where one move leads: to the next cell, around an edge, beyond a portal's twin or `NOWHERE`. */
export function destination(board: Board, from: Cell, heading: Heading): Cell {
  const next = ahead(board, from, heading);
  if (next === NOWHERE) return board.wraps ? ahead(board, from, heading, 1 - board.side) : NOWHERE;
  const portal = portalAt(board, next);
  return portal < 0 ? next : ahead(board, board.portals[portal ^ 1], heading);
}

/** The three headings that a snake can take next: straight on, then right, then left. */
export function choices(heading: Heading): Heading[] {
  return [heading, (heading + 1) % 4, (heading + 3) % 4];
}
