/** Where the human-like player wants to go: toward the nearest food, and not into a dead end. */

import type { SkillName } from "../../../engine/human.ts";
import {
  type Cell,
  choices,
  destination,
  distance,
  type Heading,
  HEADINGS,
  NOWHERE,
} from "../rules/board.ts";
import { ACCELERATION_MOVES } from "../rules/classic.ts";
import { BONUS_FOODS, PASS_LENGTH, STATE_MOVES } from "../rules/entertainment.ts";
import { foodAt } from "../rules/food.ts";
import { covers, isDue, speedOf } from "../rules/movement.ts";
import type { Snake, State } from "../rules/state.ts";

interface Habits {
  /** It notices a dead end that has fewer cells than this. */
  readonly room: number;
  /** How many moves farther it goes for each point that a food is worth. */
  readonly movesPerPoint: number;
  /** The length that it grows to in Entertainment. From 21 the bonus is in reach. */
  readonly growsTo: number;
}

const HABITS: Readonly<Record<SkillName, Habits>> = {
  beginner: { room: 3, movesPerPoint: 0, growsTo: 19 },
  casual: { room: 6, movesPerPoint: 0, growsTo: 23 },
  expert: { room: 30, movesPerPoint: 1, growsTo: 26 },
};

/** What counts against a move, beside each move's distance from food, which counts 1. */
const CRASH_COST = 10_000;
const DEAD_END_COST = 100;
const UNWANTED_FOOD_COST = 10;
const TIGHT_COST = 3;

/** It would rather not need two presses within so many ticks. */
const EASY_GAP_TICKS = 12;

/** After so many moves with no food it takes the tight ways too, so it never circles for ever. */
const PATIENCE_MOVES = 60;

/** The moves that it allows for each food that it still needs, before it reaches for `H`. */
const MOVES_PER_FOOD = 4;

/** A copy to imagine moves on. It is made for every move, so it shares what never changes. */
export function copyState(state: State): State {
  return {
    ...state,
    snakes: state.snakes.map((snake) => (
      { ...snake, trail: [...snake.trail], turns: [...snake.turns] }
    )),
    foods: state.foods.map((food) => ({ ...food })),
    round: { ...state.round },
  };
}

/** Takes the other snake straight on for so many ticks, as far as it can go. */
function imagineRival(state: State, rival: Snake, ticks: number): void {
  rival.progress += ticks * speedOf(state, rival);
  for (; isDue(rival); rival.progress -= rival.moveTicks) {
    const cell = destination(state.board, rival.trail[0], rival.heading);
    if (isBlocked(state, rival, cell)) continue;
    rival.trail.unshift(cell);
  }
}

/** Makes the snake's next move, so many ticks on. It cannot know where new food will land. */
export function imagineMove(state: State, snake: Snake, ticks: number): void {
  for (const other of state.snakes) if (other !== snake) imagineRival(state, other, ticks);
  state.ticks += ticks;
  snake.progress += ticks * speedOf(state, snake) - snake.moveTicks;
  snake.trail.unshift(destination(state.board, snake.trail[0], snake.heading));
  snake.moves++;
  if (snake.boost > 0) snake.boost--;
  const food = foodAt(state, snake.trail[0]);
  if (!food) return;
  food.cell = NOWHERE;
  if (food.accelerates) snake.boost = ACCELERATION_MOVES;
  if (state.round.penalty) {
    snake.length--;
    state.round.shed++;
  } else if (snake.length !== state.figures.fullLength) snake.length++;
}

/** Whether a move to this cell would crash, so many moves from now. */
export function isBlocked(state: State, snake: Snake, cell: Cell, moves = 1): boolean {
  if (state.board.wraps) return false;
  return cell === NOWHERE || state.board.obstacles.includes(cell) ||
    state.snakes.some((other) => covers(other, cell, other.length - (other === snake ? moves : 0)));
}

/** How many cells the snake could reach from one, counted up to `enough`. */
function roomFrom(state: State, snake: Snake, start: Cell, enough: number): number {
  const movesTo = new Map([[start, 1]]);
  for (const [cell, moves] of movesTo) {
    if (movesTo.size >= enough) return enough;
    for (const heading of HEADINGS) {
      const next = destination(state.board, cell, heading);
      if (movesTo.has(next) || next === snake.trail[0]) continue;
      if (!isBlocked(state, snake, next, moves + 1)) movesTo.set(next, moves + 1);
    }
  }
  return movesTo.size;
}

/** How many more foods it wants in this state of Entertainment. */
function foodsWanted({ round }: State, { length }: Snake, skill: SkillName): number {
  if (!round.penalty) return HABITS[skill].growsTo - length;
  const forBonus = BONUS_FOODS - round.shed;
  return Math.max(forBonus < length - 1 ? forBonus : 0, length - PASS_LENGTH + 2);
}

/** Whether it is so far from a safe length in Entertainment that it presses `H`. */
export function wantsHaste(state: State, snake: Snake, skill: SkillName): boolean {
  const { round, board } = state;
  if (!board.wraps || snake.boost > 0 || skill === "beginner") return false;
  const needed = round.penalty ? snake.length - PASS_LENGTH : PASS_LENGTH - snake.length;
  return needed * MOVES_PER_FOOD > STATE_MOVES - round.moves;
}

/** Whether a move to this cell leaves no room for a press that lands early or late. */
function isTight(state: State, snake: Snake, cell: Cell, heading: Heading): boolean {
  const { board } = state;
  if (snake.moves - (snake.meals[0]?.move ?? 0) > PATIENCE_MOVES) return false;
  const turns = heading !== snake.heading;
  const moveTicks = snake.moveTicks / speedOf(state, snake);
  for (let moves = 1; moves * moveTicks < EASY_GAP_TICKS; moves++) {
    cell = destination(board, cell, heading);
    // Food by a wall is worth going straight at it.
    if (cell === NOWHERE) return turns;
    if (isBlocked(state, snake, cell, moves + 1)) return turns || moves === 1;
  }
  return turns && isBlocked(state, snake, destination(board, snake.trail[1], heading));
}

/** How far the best food is from a cell. A dear food counts as nearer, except in the Penalty. */
function foodCost(state: State, cell: Cell, skill: SkillName): number {
  const perPoint = HABITS[skill].movesPerPoint * (state.round.penalty ? 1 : -1);
  let least = 2 * state.board.side;
  for (const food of state.foods) {
    if (food.cell === NOWHERE) continue;
    const moves = distance(state.board, cell, food.cell);
    least = Math.min(least, moves + perPoint * food.points);
  }
  return least;
}

/** The best heading for the snake's next move. Of two that are as good, it goes straight on. */
export function chooseHeading(
  state: State,
  snake: Snake,
  skill: SkillName,
): Heading {
  const { room } = HABITS[skill];
  const hungry = !state.board.wraps || foodsWanted(state, snake, skill) > 0;

  function cost(heading: Heading): number {
    const cell = destination(state.board, snake.trail[0], heading);
    if (!hungry) return foodAt(state, cell) ? UNWANTED_FOOD_COST : 0;
    if (state.board.wraps) return foodCost(state, cell, skill);
    if (isBlocked(state, snake, cell)) return CRASH_COST;
    return foodCost(state, cell, skill) +
      (isTight(state, snake, cell, heading) ? TIGHT_COST : 0) +
      DEAD_END_COST * (room - roomFrom(state, snake, cell, room));
  }

  const headings = choices(snake.heading);
  const costs = headings.map(cost);
  return headings[costs.indexOf(Math.min(...costs))];
}
