/** A program that plays Snake by looking a few moves ahead, at a person's rate of presses. */

import { IDLE, type Input, type InputSource } from "../../../engine/rules.ts";
import {
  type Cell,
  cellCount,
  destination,
  type Heading,
  HEADINGS,
  NOWHERE,
} from "../rules/board.ts";
import {
  BONUS_FOODS,
  MAX_LENGTH,
  PASS_LENGTH,
  passes,
  STATE_MOVES,
} from "../rules/entertainment.ts";
import { ACTION, turn } from "../rules/input.ts";
import { hasStarted } from "../rules/mode.ts";
import { speedOf } from "../rules/movement.ts";
import type { Food, Snake, State } from "../rules/state.ts";

/** No second then holds more than 8 presses. */
const PRESS_GAP_TICKS = 8;

const HORIZON_MOVES = 11;

/** The turns in a plan, besides those that a hazard forces. */
const FREE_TURNS = 2;

const FOOD_WORTH = 1000;
const CRASH_COST = 1_000_000;
const TURN_COST = 10;

/** A careful snake never has to die in Entertainment, so after this round it eats blindly. */
const LAST_CAREFUL_ROUND = 5;

/** The moves that it allows for each food that it still needs, before it reaches for `H`. */
const MOVES_PER_FOOD = 4;

/** How many more foods it wants in this state of Entertainment. */
function hunger({ round }: State, { length }: Snake): number {
  if (round.number > LAST_CAREFUL_ROUND) return MAX_LENGTH;
  if (!round.penalty) return MAX_LENGTH - 3 - length;
  const forBonus = BONUS_FOODS - round.shed;
  return forBonus > 0 && forBonus < length ? forBonus : length - PASS_LENGTH;
}

/** In Entertainment: dear food while scoring, cheap food in the penalty, and none when full. */
function appetite(state: State, snake: Snake, { points }: Food): number {
  if (hunger(state, snake) <= 0) return -4;
  return state.round.penalty ? 8 - points : 2 + points;
}

function wantsHaste(state: State, snake: Snake): boolean {
  const left = STATE_MOVES - state.round.moves;
  const pressing = snake.moveTicks >= PRESS_GAP_TICKS || !passes(state.round.penalty, snake.length);
  return pressing && snake.boost === 0 && hunger(state, snake) * MOVES_PER_FOOD > left;
}

/** Plays one seat. `harmless` is for Entertainment, where there is nothing to crash into. */
export function autoplayer(seat: number, harmless: boolean): InputSource<State> {
  /** Where each cell and heading leads; what a cell's food is worth; in how many moves it clears. */
  let leads = new Int16Array();
  let worth = new Int32Array();
  let clearsIn = new Int16Array();
  let pressed = -PRESS_GAP_TICKS;
  let gapMoves = 1;

  function survey(state: State, snake: Snake): void {
    const cells = cellCount(state.board);
    if (leads.length === 0) {
      leads = new Int16Array(4 * cells).map((_, at) => destination(state.board, at >> 2, at & 3));
      worth = new Int32Array(cells);
      clearsIn = new Int16Array(cells);
    }
    gapMoves = Math.ceil(
      PRESS_GAP_TICKS * speedOf(state, snake) / Math.max(2, snake.moveTicks - 1),
    );
    worth.fill(0);
    for (const food of state.foods) {
      worth[food.cell] = FOOD_WORTH * (harmless ? appetite(state, snake, food) : food.points);
    }
    if (harmless) return;
    clearsIn.fill(0);
    for (const cell of state.board.obstacles) clearsIn[cell] = cells;
    for (const other of state.snakes) {
      for (let at = 0; at < other.length; at++) {
        clearsIn[other.trail[at]] = other === snake ? other.length - at : cells;
      }
      if (other === snake) continue;
      for (const heading of HEADINGS) clearsIn[leads[4 * other.trail[0] + heading]] = cells;
    }
  }

  /** The worth of the best plan that starts with this move. Each later move counts 3/4 as much. */
  function explore(
    from: Cell,
    heading: Heading,
    depth: number,
    turns: number,
    wait: number,
  ): number {
    const cell = leads[4 * from + heading];
    if (cell === NOWHERE || clearsIn[cell] > depth) return -CRASH_COST;
    if (depth === HORIZON_MOVES) return worth[cell];
    let best = explore(cell, heading, depth + 1, turns, wait - 1);
    if (wait <= 1 && (turns > 0 || best === -CRASH_COST)) {
      for (let side = 1; side <= 3; side += 2) {
        const plan = explore(cell, (heading + side) & 3, depth + 1, turns - 1, gapMoves);
        best = Math.max(best, plan - TURN_COST);
      }
    }
    return worth[cell] + (best * 3 >> 2);
  }

  function bestHeading(state: State, snake: Snake): Heading {
    survey(state, snake);
    let choice = snake.heading;
    let best = explore(snake.trail[0], choice, 1, FREE_TURNS, 0);
    for (let side = 1; side <= 3; side += 2) {
      const heading = (snake.heading + side) & 3;
      const plan = explore(snake.trail[0], heading, 1, FREE_TURNS - 1, gapMoves) - TURN_COST;
      if (plan <= best) continue;
      choice = heading;
      best = plan;
    }
    return choice;
  }

  function choose(state: State, snake: Snake): Input {
    if (!hasStarted(state)) return turn(bestHeading(state, snake));
    const lastChance = snake.progress + speedOf(state, snake) >= snake.moveTicks;
    if (!lastChance || state.ticks - pressed < PRESS_GAP_TICKS) return IDLE;
    const heading = bestHeading(state, snake);
    if (heading !== snake.heading) return turn(heading);
    return harmless && wantsHaste(state, snake) ? ACTION : IDLE;
  }

  return {
    input(state: State): Input {
      const input = choose(state, state.snakes[seat]);
      if (input !== IDLE) pressed = state.ticks;
      return input;
    },
  };
}
