/** Turns what sets a mode apart into rules for the engine. The tick is the same in all four. */

import { createRandom } from "../../../engine/random.ts";
import { IDLE, type Input, type Rules, TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { cellAt, type Heading, NOWHERE } from "./board.ts";
import { brace } from "./classic.ts";
import { restock } from "./food.ts";
import { acts, headingOf, isInput, NO_TURN } from "./input.ts";
import { type Layout, scatter } from "./layout.ts";
import { aim, isDue, type Move, newSnake, plan, speedOf, steer } from "./movement.ts";
import { actor, type Event, type Figures, type FoodKind, type Snake, type State } from "./state.ts";

const COUNTDOWN_SECONDS = 5;
const NO_EVENTS: readonly Event[] = [];

/** One revision of one mode. */
export interface Mode {
  /** One for each player. */
  readonly starts: readonly (readonly [column: number, row: number, heading: Heading])[];
  readonly layout: Layout;
  readonly wraps: boolean;
  readonly hasRounds?: boolean;
  readonly foods: readonly FoodKind[];
  readonly figures: Figures;
  /** Lays out the board, if it is not done in the usual way. */
  readonly scatter?: typeof scatter;
  /** Puts down the first foods, if they do not land at random as the later ones do. */
  serve?(state: State): void;
  /** What `Y` or `H` does. */
  act?(state: State, snake: Snake, events: Event[]): void;
  /** Makes the moves that are due on one tick. */
  move(state: State, moves: readonly Move[], events: Event[]): void;
  /** What happens as each second of a timed game ends. */
  eachSecond?(state: State, events: Event[]): void;
  /** The seat that has won a finished game of two, or null for a tie. */
  winner?(state: State): number | null;
}

function start(mode: Mode, seed: number, round = 1): State {
  const { layout } = mode;
  const random = createRandom(seed);
  const snakes = mode.starts.map(([column, row, heading]) =>
    newSnake(layout, cellAt(layout, column, row), heading)
  );
  const bodies = snakes.flatMap((snake) => snake.trail);
  const state: State = {
    figures: { ...mode.figures },
    random,
    board: { wraps: mode.wraps, ...(mode.scatter ?? scatter)(random, layout, bodies) },
    snakes,
    foods: mode.foods.map((kind) => ({ ...kind, cell: NOWHERE, landed: 0 })),
    round: { number: round, penalty: false, moves: 0, scored: 0, shed: 0 },
    ticks: 0,
    ending: null,
  };
  mode.serve?.(state);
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
    if (acts(input)) mode.act?.(state, snake, events);
  } else if (heading !== NO_TURN) {
    aim(state.board, snake, heading);
    events.push({ kind: "ready", ...actor(state, snake) });
  }
}

/** The ticks that a move takes at normal speed: one fewer for each round, or for so many points. */
function moveTicksOf({ figures, round }: State, { points }: Snake): number {
  const { firstMoveTicks, fastestMoveTicks, pointsPerSpeed } = figures;
  const fewer = pointsPerSpeed === null ? round.number - 1 : Math.floor(points / pointsPerSpeed);
  return Math.max(fastestMoveTicks, firstMoveTicks - fewer);
}

function move(mode: Mode, state: State, events: Event[]): void {
  const moves: Move[] = [];
  for (const snake of state.snakes) {
    if (isDue(snake) && !brace(state, snake, events)) moves.push(plan(state.board, snake));
  }
  mode.move(state, moves, events);
  if (state.ending) return;
  for (const { snake } of moves) {
    const ticks = moveTicksOf(state, snake);
    if (ticks < snake.moveTicks) events.push({ kind: "faster", ...actor(state, snake) });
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
  for (const snake of snakes) snake.progress += speedOf(state, snake);
  if (snakes.some(isDue)) move(mode, state, events ??= []);

  const { seconds } = state.figures;
  if (seconds !== null && !state.ending && state.ticks % TICKS_PER_SECOND === 0) {
    mode.eachSecond?.(state, events ??= []);
    const left = seconds - state.ticks / TICKS_PER_SECOND;
    if (left === 0) state.ending = "time-up";
    else if (left <= COUNTDOWN_SECONDS) (events ??= []).push({ kind: "countdown", left });
  }
  const { ending } = state;
  if (ending) (events ??= []).push({ kind: "end", ending, cell: snakes[0].trail[0] });
  return events ?? NO_EVENTS;
}

export function rulesOf(mode: Mode): Rules<State, Event> {
  const score = (state: State, seat = 0): number => state.snakes[seat].points;
  return {
    accepts: isInput,
    start: (seed) => start(mode, seed),
    // The first of two players to move takes one tick, off the clock, so the state can show it.
    waits: (state, inputs) =>
      !hasStarted(state) && inputs.every((input) => headingOf(input) === NO_TURN),
    step: (state, inputs) => step(mode, state, inputs),
    score,
    levels: mode.hasRounds
      ? {
        name: "Round",
        current: (state) => state.round.number,
        start: (seed, round) => start(mode, seed, round),
      }
      : undefined,
    outcome(state) {
      if (!state.ending) return undefined;
      const outcome = { score: score(state), ending: state.ending };
      return mode.winner ? { ...outcome, winner: mode.winner(state) } : outcome;
    },
  };
}
