/** How a snake steers and moves, in every mode. */

import { ahead, type Board, type Cell, destination, type Heading } from "./board.ts";
import type { Event, Snake } from "./state.ts";

const QUEUED_TURNS = 3;

/** A move that is due on this tick, before anything has come of it. */
export interface Move {
  readonly snake: Snake;
  /** The snake's heading before the move. */
  readonly from: Heading;
  readonly to: Cell;
}

/** A snake 2 long, which makes its first move on the first tick. */
export function hatch(head: Cell, heading: Heading): Snake {
  return {
    trail: [head, ahead(head, heading, -1)],
    length: 2,
    heading,
    turns: [],
    ready: false,
    moveTicks: 1,
    progress: 0,
    boost: 0,
    shield: 0,
    recharge: 0,
    points: 0,
    moves: 0,
    crash: null,
  };
}

/** Points a snake that has not set off. Sent backwards, it swaps its head and its tail. */
export function aim(snake: Snake, heading: Heading): void {
  if (ahead(snake.trail[0], heading) === snake.trail[1]) snake.trail.reverse();
  snake.heading = heading;
  snake.ready = true;
}

/** Queues a turn, unless it repeats or reverses the heading that the snake will have by then. */
export function steer({ heading: present, turns }: Snake, heading: Heading): void {
  const last = turns.at(-1) ?? present;
  if ((last + heading) % 2 === 1 && turns.length < QUEUED_TURNS) turns.push(heading);
}

/** How much `progress` a tick adds. */
export function speedOf(snake: Snake): number {
  return snake.boost > 0 ? 2 : 1;
}

export function isDue(snake: Snake): boolean {
  return snake.progress >= snake.moveTicks;
}

/** Takes the next queued turn, and says where it leads. */
export function plan(board: Board, snake: Snake): Move {
  const from = snake.heading;
  snake.heading = snake.turns.shift() ?? from;
  return { snake, from, to: destination(board, snake.trail[0], snake.heading) };
}

/** Makes the move. The spare progress is kept, so double speed is exact for odd ticks too. */
export function slither(board: Board, { snake, from, to }: Move, events: Event[]): void {
  const { trail, heading } = snake;
  if (heading !== from) events.push({ kind: "turn", snake });
  if (board.portals.includes(ahead(trail[0], heading))) events.push({ kind: "portal", snake });
  while (trail.length > snake.length) trail.pop();
  trail.unshift(to);
  snake.progress -= snake.moveTicks;
  snake.moves++;
  if (snake.boost > 0) snake.boost--;
}

/** Whether the cell is among the snake's first `length`. */
export function covers(snake: Snake, cell: Cell, length = snake.length): boolean {
  const index = snake.trail.indexOf(cell);
  return index >= 0 && index < length;
}
