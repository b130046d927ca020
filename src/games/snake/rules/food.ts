/** Where food lands, and how it is taken. */

import { below, pick } from "../../../engine/random.ts";
import { type Cell, cellAt, NOWHERE } from "./board.ts";
import { covers } from "./movement.ts";
import {
  actor,
  type Field,
  type Food,
  type FoodKind,
  type Report,
  type Snake,
  type State,
} from "./state.ts";

/** Guessing is quick while the board is open. After so many misses the free cells are listed. */
const GUESSES = 16;

/** How many meals a snake remembers, for the lumps in its body. */
const MEALS_KEPT = 3;

/** So many foods of one kind, for a mode's list. Each comes back as the same kind. */
export function servings(count: number, points: number, accelerates = false): FoodKind[] {
  return Array.from({ length: count }, () => ({ points, accelerates }));
}

export function foodAt(state: Field, cell: Cell): Food | undefined {
  return state.foods.find((food) => food.cell === cell);
}

/** Counts a meal, and reports it. */
export function swallow(
  state: Field,
  snake: Snake,
  { points, accelerates }: FoodKind,
  events: Report,
  penalty = false,
): void {
  const meal = { points, accelerates, penalty };
  snake.meals = [{ ...meal, move: snake.moves }, ...snake.meals].slice(0, MEALS_KEPT);
  events.push({ kind: "eat", ...meal, eaten: ++snake.eaten, ...actor(state, snake) });
}

/** Lifts the food from under a snake's head, if there is one, until the next `restock`. */
export function takeFood(state: State, snake: Snake, events: Report): Food | undefined {
  const food = foodAt(state, snake.trail[0]);
  if (!food) return undefined;
  food.cell = NOWHERE;
  swallow(state, snake, food, events, state.round.penalty);
  return food;
}

export function isFree(state: State, cell: Cell): boolean {
  return !state.snakes.some((snake) => covers(snake, cell)) && !foodAt(state, cell) &&
    !state.board.obstacles.includes(cell) && !state.board.portals.includes(cell);
}

function freeCell(state: State, { rows }: FoodKind): Cell {
  const { side } = state.board;
  const [firstRow, lastRow] = rows ?? [0, side - 1];
  const first = cellAt(state.board, 0, firstRow);
  const cells = (lastRow - firstRow + 1) * side;
  for (let guess = 0; guess < GUESSES; guess++) {
    const cell = first + below(state.random, cells);
    if (isFree(state, cell)) return cell;
  }
  const free = Array.from({ length: cells }, (_, at) => first + at).filter((cell) =>
    isFree(state, cell)
  );
  return free.length > 0 ? pick(state.random, free) : NOWHERE;
}

/** Lands each food that is off the board, in the foods' own order, which favours no player. */
export function restock(state: State): void {
  for (const food of state.foods) {
    if (food.cell !== NOWHERE) continue;
    food.cell = freeCell(state, food);
    food.landed = state.ticks;
  }
}
