/** The classic move, shared by three modes: a crash ends the game, and food grows the snake. */

import { type Cell, CELLS, destination, NOWHERE } from "./board.ts";
import { foodAt, restock, takeFood } from "./food.ts";
import { covers, type Move, slither } from "./movement.ts";
import { wearShield } from "./shield.ts";
import type { Crash, Event, Snake, State } from "./state.ts";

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

/** Ends the game if any of the moves is a crash. The snakes then stay where they were. */
function crash(state: State, moves: readonly Move[], events: Event[]): void {
  for (const { snake, to } of moves) {
    snake.crash = hazard(state, moves, snake, to);
    if (!snake.crash) continue;
    state.ending = state.ending && snake.crash !== "heads" ? "both-crashed" : snake.crash;
    events.push({ kind: "crash", snake });
  }
}

function eat(state: State, snake: Snake, events: Event[]): boolean {
  const food = takeFood(state, snake.trail[0]);
  if (!food) return false;
  snake.length++;
  snake.points += food.points;
  if (food.accelerates) snake.boost = ACCELERATION_MOVES;
  events.push({ kind: "eat", snake, food, points: food.points });
  const { obstacles, portals } = state.board;
  if (snake.length === CELLS - obstacles.length - portals.length) state.ending = "won";
  return true;
}

/** Makes the moves that are due on one tick. Their order makes no difference. */
export function classicMoves(state: State, moves: readonly Move[], events: Event[]): void {
  crash(state, moves, events);
  if (state.ending) return;
  for (const { snake, from } of moves) {
    if (snake.heading === from) continue;
    const straightOn = destination(state.board, snake.trail[0], from);
    if (hazard(state, moves, snake, straightOn)) events.push({ kind: "swerve", snake });
  }
  let eaten = false;
  for (const move of moves) {
    slither(state.board, move, events);
    wearShield(state.board, move.snake, events);
    if (eat(state, move.snake, events)) eaten = true;
  }
  if (eaten) restock(state);
}
