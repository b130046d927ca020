/** How a snake steers and moves, in every mode. */

import {
  ahead,
  type Board,
  type Cell,
  destination,
  type Grid,
  type Heading,
  portalAt,
} from "./board.ts";
import { actor, type Field, type Report, type Snake } from "./state.ts";

const QUEUED_TURNS = 3;

/** A move that is due on this tick, before anything has come of it. */
export interface Move {
  readonly snake: Snake;
  /** The snake's heading before the move. */
  readonly from: Heading;
  readonly to: Cell;
}

/** A snake 2 long, which makes its first move on the first tick. */
export function newSnake(grid: Grid, head: Cell, heading: Heading): Snake {
  return {
    trail: [head, ahead(grid, head, heading, -1)],
    length: 2,
    heading,
    turns: [],
    ready: false,
    moveTicks: 1,
    progress: 0,
    boost: 0,
    braced: 0,
    shield: 0,
    recharge: 0,
    points: 0,
    moves: 0,
    eaten: 0,
    meals: [],
    crash: null,
  };
}

/** Points a snake that has not set off. Sent backwards, it swaps its head and its tail. */
export function aim(grid: Grid, snake: Snake, heading: Heading): void {
  if (ahead(grid, snake.trail[0], heading) === snake.trail[1]) snake.trail.reverse();
  snake.heading = heading;
  snake.ready = true;
}

/**
 * Queues a turn, unless it repeats or reverses the heading that the snake will have by then. A
 * snake that is bracing takes any heading but backward, in place of the one that would crash.
 */
export function steer(snake: Snake, heading: Heading): void {
  if (snake.braced > 0) {
    if (heading === snake.heading) snake.turns = [];
    else if (isTurn(snake.heading, heading)) snake.turns = [heading];
    return;
  }
  const { turns } = snake;
  const last = turns.at(-1) ?? snake.heading;
  if (isTurn(last, heading) && turns.length < QUEUED_TURNS) turns.push(heading);
}

/** Whether two headings are at right angles. */
export function isTurn(from: Heading, to: Heading): boolean {
  return (from + to) % 2 === 1;
}

/** The heading of the snake's next move. */
export function nextHeading(snake: Snake): Heading {
  return snake.turns[0] ?? snake.heading;
}

/** How much `progress` a tick adds. */
export function speedOf(state: Field, snake: Snake): number {
  return snake.boost > 0 ? state.figures.boostSpeed : 1;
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

/** Makes the move. The spare progress is kept, so acceleration is exact for odd ticks too. */
export function makeMove(state: Field, { snake, from, to }: Move, events: Report): void {
  const { board } = state;
  const { trail, heading } = snake;
  if (heading !== from) events.push({ kind: "turn", ...actor(state, snake) });
  const portal = portalAt(board, ahead(board, trail[0], heading));
  if (portal >= 0) events.push({ kind: "portal", portal, ...actor(state, snake) });
  while (trail.length > snake.length) trail.pop();
  trail.unshift(to);
  // Bracing earns no progress, so the move after it takes its whole time.
  snake.progress = snake.braced > 0 ? 0 : snake.progress - snake.moveTicks;
  snake.braced = 0;
  snake.moves++;
  if (snake.boost > 0) snake.boost--;
}

/** Whether the cell is among the snake's first `length`. */
export function covers(snake: Snake, cell: Cell, length = snake.length): boolean {
  const index = snake.trail.indexOf(cell);
  return index >= 0 && index < length;
}
