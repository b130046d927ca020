/** Where a snake is between two moves, in columns and rows, as few straight stretches. */

import {
  type Board,
  type Cell,
  columnOf,
  destination,
  DX,
  DY,
  type Heading,
  HEADINGS,
  rowOf,
} from "./rules/board.ts";
import { speedOf } from "./rules/movement.ts";
import type { Snake, State } from "./rules/state.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Stretch {
  readonly heading: Heading;
  readonly front: Point;
  back: Point;
}

/** How far along its `trail` each end of a snake is. 0 is the newest cell's centre. */
export interface Span {
  readonly head: number;
  readonly tail: number;
}

/**
 * The picture sets off on the tick that the rules move, so it shows a turn at once, and arrives as
 * the next move is due, so the next turn starts from a cell's centre.
 */
export function spanOf(state: State, snake: Snake, blend: number): Span {
  const { trail, length, progress, moveTicks } = snake;
  const rests = snake.moves === 0 || state.ending !== null;
  const done = rests ? 1 : Math.min(1, (progress + blend * speedOf(snake)) / moveTicks);
  return { head: 1 - done, tail: trail.length - 1 - done * (trail.length - length) };
}

function beyond(cell: Cell, heading: Heading, cells: number): Point {
  return { x: columnOf(cell) + DX[heading] * cells, y: rowOf(cell) + DY[heading] * cells };
}

/** The heading that led to a cell of the trail from the one behind it. */
function headingInto(board: Board, trail: readonly Cell[], index: number): Heading {
  return HEADINGS.findIndex((way) => destination(board, trail[index + 1], way) === trail[index]);
}

/** A point on a move, as it arrives; and as it leaves too, if it passes a portal or an edge. */
function onMove(trail: readonly Cell[], index: number, heading: Heading, back: number): Point[] {
  const arriving = beyond(trail[index], heading, -back);
  const leaving = beyond(trail[index + 1], heading, 1 - back);
  const jumps = Math.abs(arriving.x - leaving.x) + Math.abs(arriving.y - leaving.y) > 0.5;
  return jumps ? [arriving, leaving] : [arriving];
}

/** Where a distance along the trail is: in two places at once inside a portal or on an edge. */
export function pointsAt(board: Board, trail: readonly Cell[], along: number): Point[] {
  const index = Math.min(Math.floor(along), trail.length - 2);
  return onMove(trail, index, headingInto(board, trail, index), along - index);
}

/** The trail between two distances along it, head end first. */
export function stretchesOf(board: Board, trail: readonly Cell[], { head, tail }: Span): Stretch[] {
  const stretches: Stretch[] = [];
  for (let index = Math.floor(head); index < tail; index++) {
    const heading = headingInto(board, trail, index);
    const fronts = onMove(trail, index, heading, Math.max(0, head - index));
    const backs = onMove(trail, index, heading, Math.min(1, tail - index));
    const last = stretches.at(-1);
    if (last?.heading === heading) last.back = backs[0];
    else stretches.push({ heading, front: fronts[0], back: backs[0] });
    if (fronts.length > 1) stretches.push({ heading, front: fronts[1], back: backs[1] });
  }
  return stretches;
}
