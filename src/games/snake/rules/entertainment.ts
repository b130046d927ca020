/** Rounds of growing and then shrinking, in which nothing kills but the wrong length. */

import { restock, servings, takeFood } from "./food.ts";
import type { Mode } from "./mode.ts";
import { makeMove } from "./movement.ts";
import { single } from "./single.ts";
import { actor, type Event, type Figures, type Snake, type State } from "./state.ts";

/** A round is a Scoring State and then a Penalty State, each of so many moves. */
export const STATE_MOVES = 100;

/** The least length that leaves the Scoring State, and the most that leaves the Penalty State. */
export const PASS_LENGTH = 15;
export const MAX_LENGTH = 30;

export const BONUS_FOODS = 20;
export const BONUS_FACTOR = 3;

/** `H` gives so many moves at a higher speed, of which so many count toward the round. */
export const HASTE_MOVES = 8;
const COUNTED_HASTE_MOVES = 2;

const COUNTDOWN_MOVES = [20, 15, 10, 5];

function hasten(state: State, snake: Snake, events: Event[]): void {
  if (snake.boost > 0) return;
  snake.boost = HASTE_MOVES;
  events.push({ kind: "haste", ...actor(state, snake) });
}

function eat(state: State, snake: Snake, events: Event[]): void {
  const { round } = state;
  const food = takeFood(state, snake, events);
  if (!food) return;
  const sign = round.penalty ? -1 : 1;
  snake.length += sign;
  snake.points += sign * food.points;
  if (!round.penalty) round.scored += food.points;
  else if (++round.shed === BONUS_FOODS) {
    snake.points += BONUS_FACTOR * round.scored;
    events.push({ kind: "bonus", points: BONUS_FACTOR * round.scored, ...actor(state, snake) });
  }
  if (snake.length === 0) state.ending = "vanished";
  else if (snake.length > MAX_LENGTH) state.ending = "burst";
  else restock(state);
}

/** Whether a snake of this length would live through the next change of state. */
export function passes(penalty: boolean, length: number): boolean {
  return penalty ? length <= PASS_LENGTH : length >= PASS_LENGTH;
}

function countMove(state: State, snake: Snake, events: Event[]): void {
  const { round } = state;
  const left = STATE_MOVES - ++round.moves;
  const safe = passes(round.penalty, snake.length);
  if (COUNTDOWN_MOVES.includes(left)) events.push({ kind: "countdown", left, safe });
  if (left > 0) return;
  if (!safe) {
    state.ending = round.penalty ? "too-long" : "too-short";
    return;
  }
  if (round.penalty) Object.assign(round, { number: round.number + 1, scored: 0, shed: 0 });
  round.penalty = !round.penalty;
  round.moves = 0;
  events.push({ kind: "state-change", penalty: round.penalty, round: round.number });
}

function revise(classic: Mode, foods: Mode["foods"], figures: Partial<Figures>): Mode {
  return {
    ...classic,
    wraps: true,
    hasRounds: true,
    foods,
    figures: { ...classic.figures, pointsPerSpeed: null, graceTicks: 0, ...figures },
    act: hasten,
    move(state, [move], events) {
      const { snake } = move;
      makeMove(state, move, events);
      eat(state, snake, events);
      const counts = snake.boost % (HASTE_MOVES / COUNTED_HASTE_MOVES) === 0;
      if (counts && !state.ending) countMove(state, snake, events);
    },
  };
}

/** Oldest revision first. */
export const entertainment: readonly Mode[] = [
  revise(
    single[0],
    [...servings(19, 1), ...servings(11, 2), ...servings(6, 3), ...servings(2, 5)],
    { firstMoveTicks: 9, fastestMoveTicks: 2, boostSpeed: 2 },
  ),
  revise(
    single[1],
    [...servings(9, 1), ...servings(5, 2), ...servings(3, 3), ...servings(1, 5)],
    { firstMoveTicks: 11, fastestMoveTicks: 2, boostSpeed: 1.5 },
  ),
];
