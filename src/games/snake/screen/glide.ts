/** Where a snake is between two moves, in columns and rows, as few straight stretches. */

import { type Point, pointOf } from "./pen.ts";
import {
  type Board,
  type Cell,
  destination,
  DX,
  DY,
  type Heading,
  HEADINGS,
} from "../rules/board.ts";
import { nextHeading, speedOf } from "../rules/movement.ts";
import type { Field, Snake } from "../rules/state.ts";

/** The share of a move in which the head swings round a corner. */
const SWING = 0.3;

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
export function spanOf(state: Field, snake: Snake, blend: number): Span {
  const { trail, length, progress, moveTicks } = snake;
  const rests = snake.moves === 0 || state.ending && !snake.crash;
  const done = rests ? 1 : Math.min(1, (progress + blend * speedOf(state, snake)) / moveTicks);
  return { head: 1 - done, tail: trail.length - 1 - done * (trail.length - length) };
}

function beyond(board: Board, cell: Cell, heading: Heading, cells: number): Point {
  const { x, y } = pointOf(board, cell);
  return { x: x + DX[heading] * cells, y: y + DY[heading] * cells };
}

/** The heading that led to a cell of the trail from the one behind it. */
function headingInto(board: Board, trail: readonly Cell[], index: number): Heading {
  return HEADINGS.findIndex((way) => destination(board, trail[index + 1], way) === trail[index]);
}

/** The way that the head faces, in degrees clockwise from up. Bracing, it faces the danger. */
export function angleOf(board: Board, snake: Snake, { head }: Span): number {
  const { trail, heading } = snake;
  if (snake.braced > 0) return nextHeading(snake) * 90;
  const swing = Math.max(0, 1 - (1 - head) / SWING);
  if (swing === 0 || trail.length < 3) return heading * 90;
  const quarters = (headingInto(board, trail, 1) - heading + 5) % 4 - 1;
  return (heading + quarters * swing) * 90;
}

/** A point on a move, as it arrives; and as it leaves too, if it passes a portal or an edge. */
function onMove(
  board: Board,
  trail: readonly Cell[],
  index: number,
  heading: Heading,
  back: number,
): Point[] {
  const arriving = beyond(board, trail[index], heading, -back);
  const leaving = beyond(board, trail[index + 1], heading, 1 - back);
  const jumps = Math.abs(arriving.x - leaving.x) + Math.abs(arriving.y - leaving.y) > 0.5;
  return jumps ? [arriving, leaving] : [arriving];
}

/** Where a distance along the trail is: in two places at once inside a portal or on an edge. */
export function pointsAt(board: Board, trail: readonly Cell[], along: number): Point[] {
  const index = Math.min(Math.floor(along), trail.length - 2);
  return onMove(board, trail, index, headingInto(board, trail, index), along - index);
}

/** The trail between two distances along it, head end first. */
export function stretchesOf(board: Board, trail: readonly Cell[], { head, tail }: Span): Stretch[] {
  const stretches: Stretch[] = [];
  for (let index = Math.floor(head); index < tail; index++) {
    const heading = headingInto(board, trail, index);
    const fronts = onMove(board, trail, index, heading, Math.max(0, head - index));
    const backs = onMove(board, trail, index, heading, Math.min(1, tail - index));
    const last = stretches.at(-1);
    if (last?.heading === heading) last.back = backs[0];
    else stretches.push({ heading, front: fronts[0], back: backs[0] });
    if (fronts.length > 1) stretches.push({ heading, front: fronts[1], back: backs[1] });
  }
  return stretches;
}
