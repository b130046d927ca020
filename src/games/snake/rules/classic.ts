/** The classic move, shared by three modes: a crash ends the game, and food grows the snake. */

import { type Cell, cellCount, destination, NOWHERE } from "./board.ts";
import { foodAt, restock, takeFood } from "./food.ts";
import { covers, makeMove, type Move, nextHeading, steer } from "./movement.ts";
import { wearShield } from "./shield.ts";
import { actor, type Crash, type Event, type Snake, type State } from "./state.ts";

export const ACCELERATION_MOVES = 10;

/** What the snake would hit at a cell, once all the moves of this tick are made together. */
function hazard(state: State, moves: readonly Move[], snake: Snake, cell: Cell): Crash | null {
  if (cell === NOWHERE) return "wall";
  if (snake.shield === 0 && state.board.obstacles.includes(cell)) return "obstacle";
  for (const other of state.snakes) {
    const move = moves.find((move) => move.snake === other);
    if (other !== snake) {
      const meets = cell === (move?.to ?? other.trail[0]);
      const swaps = cell === other.trail[0] && move?.to === snake.trail[0];
      if (meets || swaps) return "heads";
    }
    if (!covers(other, cell)) continue;
    const tailLeaves = move !== undefined && !foodAt(state, move.to);
    if (!tailLeaves || covers(other, cell, other.length - 1)) {
      return other === snake ? "body" : "rival";
    }
  }
  return null;
}

/**
 * Holds a snake whose move is due for one more tick, if the move would hit a wall, an obstacle or
 * its own body and it has grace left. There is no grace between two snakes.
 */
export function brace(state: State, snake: Snake, events: Event[]): boolean {
  if (snake.braced === state.figures.graceTicks) return false;
  const to = destination(state.board, snake.trail[0], nextHeading(snake));
  const hit = hazard(state, [{ snake, from: snake.heading, to }], snake, to);
  if (hit !== "wall" && hit !== "obstacle" && hit !== "body") return false;
  if (snake.braced === 0) events.push({ kind: "brace", ...actor(state, snake) });
  snake.braced++;
  // A turn that was queued behind the one that would crash counts as a late turn.
  for (const heading of snake.turns.splice(1)) steer(snake, heading);
  return true;
}

/** Ends the game if any of the moves is a crash. The snakes then stay where they were. */
function crash(state: State, moves: readonly Move[], events: Event[]): void {
  for (const { snake, to } of moves) {
    snake.crash = hazard(state, moves, snake, to);
    if (!snake.crash) continue;
    state.ending = state.ending && snake.crash !== "heads" ? "both-crashed" : snake.crash;
    events.push({ kind: "crash", ...actor(state, snake) });
  }
}

function eat(state: State, snake: Snake, events: Event[]): boolean {
  const food = takeFood(state, snake, events);
  if (!food) return false;
  if (snake.length !== state.figures.fullLength) snake.length++;
  snake.points += food.points;
  if (food.accelerates) snake.boost = ACCELERATION_MOVES;
  const { obstacles, portals } = state.board;
  if (snake.length === cellCount(state.board) - obstacles.length - portals.length) {
    state.ending = "won";
  }
  return true;
}

/** Makes the moves that are due on one tick. Their order makes no difference. */
export function classicMoves(state: State, moves: readonly Move[], events: Event[]): void {
  crash(state, moves, events);
  if (state.ending) return;
  for (const { snake, from } of moves) {
    const straightOn = destination(state.board, snake.trail[0], from);
    const missed = snake.heading !== from && hazard(state, moves, snake, straightOn) !== null;
    if (missed || snake.braced > 0) events.push({ kind: "swerve", ...actor(state, snake) });
  }
  let eaten = false;
  for (const move of moves) {
    makeMove(state, move, events);
    wearShield(state, move.snake, events);
    if (eat(state, move.snake, events)) eaten = true;
  }
  if (eaten) restock(state);
}
