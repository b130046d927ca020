/**
 * The plan of a generated course: symmetric hedges of blocks, which branch like a tree, and the
 * lane that runs all the way round each.
 */

import { below, type Random } from "../../../../engine/random.ts";
import {
  ahead,
  type Cell,
  cellAt,
  cellCount,
  choices,
  columnOf,
  DOWN,
  type Grid,
  type Heading,
  HEADINGS,
  NOWHERE,
  RIGHT,
  rowOf,
} from "../../rules/board.ts";

/** Hedges branch at posts so far apart, which leaves two lanes and a gap between them. */
const POST_GAP_CELLS = 4;

export type Symmetry = "mirror" | "flip" | "half-turn";

export interface Plan extends Grid {
  readonly symmetry: Symmetry;
}

/** The cell that answers this one. */
export function imageOf(plan: Plan, cell: Cell): Cell {
  const [column, row, last] = [columnOf(plan, cell), rowOf(plan, cell), plan.side - 1];
  return cellAt(
    plan,
    plan.symmetry === "flip" ? column : last - column,
    plan.symmetry === "mirror" ? row : last - row,
  );
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(below(random, left.length), 1)[0]);
}

export function allCells(grid: Grid): Cell[] {
  return Array.from({ length: cellCount(grid) }, (_, cell) => cell);
}

/** How far a cell is past a line of posts, across and down. */
export function offsetsOf(grid: Grid, cell: Cell): number[] {
  const first = (grid.side - 1) % POST_GAP_CELLS === 0 ? 2 : 1;
  return [columnOf(grid, cell), rowOf(grid, cell)].map((at) =>
    (at - first + POST_GAP_CELLS) % POST_GAP_CELLS
  );
}

function postsOf(grid: Grid): Cell[] {
  return allCells(grid).filter((cell) => offsetsOf(grid, cell).every((offset) => offset === 0));
}

/**
 * Joins the posts at random, with each hedge's image, never closing a ring. With `apart`, on a board
 * with no post in the middle, they end as two hedges and not one.
 */
export function growHedges(random: Random, plan: Plan, apart: boolean): Cell[][] {
  let hedges = postsOf(plan).map((post) => [post]);
  const spans = postsOf(plan).flatMap((post) =>
    [RIGHT, DOWN].map((way) => [0, 1, 2, 3, 4].map((steps) => ahead(plan, post, way, steps)))
  ).filter((span) => !span.includes(NOWHERE));

  function joined(before: Cell[][], span: readonly Cell[]): Cell[][] | undefined {
    const ends = before.filter((hedge) => hedge.includes(span[0]) || hedge.includes(span[4]));
    if (ends.length < 2) return undefined;
    return [...before.filter((hedge) => !ends.includes(hedge)), [
      ...ends.flat(),
      ...span.slice(1, 4),
    ]];
  }

  // Two hedges that each crossed the middle could never be joined without a ring.
  let mayCross = !apart;
  for (const span of shuffled(random, spans)) {
    const image = span.map((cell) => imageOf(plan, cell));
    const isOwnImage = image[2] === span[2];
    const crosses = isOwnImage && image[0] !== span[0];
    if (crosses && !mayCross) continue;
    if (crosses) mayCross = false;
    const once = joined(hedges, span);
    hedges = (isOwnImage ? once : once && joined(once, image)) ?? hedges;
  }
  return hedges;
}

/** Whether two cells touch, if only at a corner. */
export function touches(grid: Grid, a: Cell, b: Cell): boolean {
  const across = Math.abs(columnOf(grid, a) - columnOf(grid, b));
  return Math.max(across, Math.abs(rowOf(grid, a) - rowOf(grid, b))) === 1;
}

/** The cells round a hedge, clockwise. */
export function laneRound(grid: Grid, hedge: readonly Cell[]): Cell[] {
  const ring = new Set(
    allCells(grid).filter((cell) =>
      !hedge.includes(cell) && hedge.some((block) => touches(grid, cell, block))
    ),
  );
  const [first] = ring;
  const lane = [first];
  for (let heading = RIGHT; lane.length < ring.size;) {
    const last = lane[lane.length - 1];
    heading = choices(heading).find((way) => ring.has(ahead(grid, last, way)))!;
    lane.push(ahead(grid, last, heading));
  }
  return lane;
}

/** The heading from a cell to its neighbour. */
export function headingTo(grid: Grid, from: Cell, to: Cell): Heading {
  return HEADINGS.findIndex((way) => ahead(grid, from, way) === to);
}
