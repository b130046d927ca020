/** Turns what sets a mode apart into rules for the engine. The tick is the same in all four. */

import { createRandom } from "../../../engine/random.ts";
import { IDLE, type Input, type Rules, TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { type Cell, type Heading, NOWHERE } from "./board.ts";
import { restock } from "./food.ts";
import { acts, headingOf, isInput, NO_TURN } from "./input.ts";
import { scatter } from "./layout.ts";
import { aim, hatch, isDue, type Move, plan, speedOf, steer } from "./movement.ts";
import type { Event, FoodKind, Snake, State } from "./state.ts";

const COUNTDOWN_SECONDS = 5;
const NO_EVENTS: readonly Event[] = [];

export interface Mode {
  /** One for each player. */
  readonly starts: readonly { readonly head: Cell; readonly heading: Heading }[];
  readonly portalPairs: number;
  readonly wraps: boolean;
  readonly foods: readonly FoodKind[];
  /** The time limit, if there is one. */
  readonly seconds?: number;
  /** The ticks that the snake's next move takes at normal speed. */
  moveTicks(snake: Snake, state: State): number;
  /** What `Y` or `H` does. */
  act?(snake: Snake, events: Event[]): void;
  /** Makes the moves that are due on one tick. */
  move(state: State, moves: readonly Move[], events: Event[]): void;
  /** The seat that has won a finished game of two, or null for a tie. */
  winner?(state: State): number | null;
}

function start(mode: Mode, seed: number): State {
  const random = createRandom(seed);
  const snakes = mode.starts.map(({ head, heading }) => hatch(head, heading));
  const bodies = snakes.flatMap((snake) => snake.trail);
  const state: State = {
    random,
    board: { wraps: mode.wraps, ...scatter(random, bodies, mode.portalPairs) },
    snakes,
    foods: mode.foods.map(({ points, accelerates }) => (
      { points, accelerates, cell: NOWHERE, landed: 0 }
    )),
    round: { number: 1, penalty: false, moves: 0, scored: 0, shed: 0 },
    ticks: 0,
    ending: null,
  };
  restock(state);
  return state;
}

/** Whether every player has made a first move. */
export function hasStarted(state: State): boolean {
  return state.ticks > 0;
}

function obey(mode: Mode, state: State, snake: Snake, input: Input, events: Event[]): void {
  const heading = headingOf(input);
  if (hasStarted(state)) {
    if (heading !== NO_TURN) steer(snake, heading);
    if (acts(input)) mode.act?.(snake, events);
  } else if (heading !== NO_TURN) {
    aim(snake, heading);
    events.push({ kind: "ready", snake });
  }
}

function move(mode: Mode, state: State, events: Event[]): void {
  const moves: Move[] = [];
  for (const snake of state.snakes) if (isDue(snake)) moves.push(plan(state.board, snake));
  mode.move(state, moves, events);
  if (state.ending) return;
  for (const { snake } of moves) {
    const ticks = mode.moveTicks(snake, state);
    if (ticks < snake.moveTicks) events.push({ kind: "faster", snake });
    snake.moveTicks = ticks;
  }
}

/** Most ticks only count, so the list of events is made when something first happens. */
function step(mode: Mode, state: State, inputs: readonly Input[]): readonly Event[] {
  const { snakes } = state;
  let events: Event[] | undefined;
  for (let seat = 0; seat < snakes.length; seat++) {
    if (inputs[seat] !== IDLE) obey(mode, state, snakes[seat], inputs[seat], events ??= []);
  }
  if (!hasStarted(state) && !snakes.every((snake) => snake.ready)) return events ?? NO_EVENTS;

  state.ticks++;
  for (const snake of snakes) snake.progress += speedOf(snake);
  if (snakes.some(isDue)) move(mode, state, events ??= []);

  if (mode.seconds !== undefined && !state.ending && state.ticks % TICKS_PER_SECOND === 0) {
    const left = mode.seconds - state.ticks / TICKS_PER_SECOND;
    if (left === 0) state.ending = "time-up";
    else if (left <= COUNTDOWN_SECONDS) (events ??= []).push({ kind: "countdown", left });
  }
  if (state.ending) (events ??= []).push({ kind: "end" });
  return events ?? NO_EVENTS;
}

export function rulesOf(mode: Mode): Rules<State, Event> {
  const score = (state: State): number => state.snakes[0].points;
  return {
    accepts: isInput,
    start: (seed) => start(mode, seed),
    // The first of two players to move takes one tick, off the clock, so the state can show it.
    waits: (state, inputs) =>
      !hasStarted(state) && inputs.every((input) => headingOf(input) === NO_TURN),
    step: (state, inputs) => step(mode, state, inputs),
    score,
    outcome(state) {
      if (!state.ending) return undefined;
      const outcome = { score: score(state), ending: state.ending };
      return mode.winner ? { ...outcome, winner: mode.winner(state) } : outcome;
    },
  };
}
