/**
 * A row of obstacles that gives each of two snakes a half of the board to grow in, and then opens
 * from the middle. Without it, both make for one fruit and the round is a tie within seconds.
 */

import type { Random } from "../../../engine/random.ts";
import { TICKS_PER_SECOND } from "../../../engine/ticks.ts";
import { type Board, type Cell, cellAt, cellCount, columnOf, type Grid, rowOf } from "./board.ts";
import { type Layout, scatter } from "./layout.ts";
import type { Event, FoodKind, State } from "./state.ts";

/** When the middle block goes. The next on each side follow a second later, and so on. */
export const FENCE_SECONDS = 25;

function middleOf({ side }: Grid): number {
  return (side - 1) / 2;
}

/** The `layout` is that of the bottom half. The top half is the same, turned about the centre. */
export function fencedBoard(
  random: Random,
  layout: Layout,
  bodies: readonly Cell[],
): Omit<Board, "wraps"> {
  const middle = middleOf(layout);
  const { side, obstacles, portals } = scatter(random, layout, bodies, middle + 1);
  const turned = (cell: Cell): Cell => cellCount(layout) - 1 - cell;
  const fence = Array.from({ length: side }, (_, column) => cellAt(layout, column, middle));
  return {
    side,
    fenced: true,
    obstacles: [...obstacles, ...obstacles.map(turned), ...fence],
    portals: [...portals, ...portals.map(turned)],
  };
}

/** The same foods for each half, where they also land for the rest of the round. */
export function inEachHalf(grid: Grid, foods: readonly FoodKind[]): FoodKind[] {
  const middle = middleOf(grid);
  const halves = [[middle + 1, grid.side - 1], [0, middle - 1]] as const;
  return halves.flatMap((rows) => foods.map((food) => ({ ...food, rows })));
}

/** The tick on which an obstacle goes, or `Infinity` if it is not part of a fence. */
export function lastTickOf(board: Board, cell: Cell): number {
  const middle = middleOf(board);
  if (!board.fenced || rowOf(board, cell) !== middle) return Infinity;
  return (FENCE_SECONDS + Math.abs(columnOf(board, cell) - middle)) * TICKS_PER_SECOND;
}

/** Takes away the blocks whose time has come. */
export function openFence(state: State, events: Event[]): void {
  const { board } = state;
  const gone = board.obstacles.filter((cell) => lastTickOf(board, cell) === state.ticks);
  if (gone.length === 0) return;
  state.board = { ...board, obstacles: board.obstacles.filter((cell) => !gone.includes(cell)) };
  for (const cell of gone) events.push({ kind: "fence", cell });
}
