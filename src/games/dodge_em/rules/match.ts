/** What the modes share: a series of arenas, the wait at each start, and the points. */

import { createRandom, type Random } from "../../../engine/random.ts";
import { IDLE, type Input, type Levels, type Outcome, type Rules } from "../../../engine/rules.ts";
import { type Arena, drive, type Event, including, NO_EVENTS } from "./arena.ts";
import { accepts, pressOf } from "./input.ts";

export const LIVES = 3;
const CLEAR_POINTS = 100;

/** After a crash or a cleared arena, presses meant for the old one are dropped for this long. */
export const BREAK_TICKS = 30;

/** How far a match has come. */
export interface Progress {
  readonly random: Random;
  /** One for each player. */
  readonly scores: number[];
  crashes: number;
  clears: number;
}

/** A mode's fixed figures. The state carries them, so that the screen can show any revision. */
export interface Figures {
  /** Lives at the start, or for two players the rounds. */
  readonly chances: number;
  readonly clearPoints: number;
  readonly breakTicks: number;
}

export interface State extends Progress {
  readonly figures: Figures;
  /** When the match is over, its last arena stays as it ended. */
  arena: Arena;
  /** The arena before this one, as it ended. */
  previous: Arena | null;
  /** What is left of the break. */
  breakTicks: number;
  ticks: number;
}

/** What sets one mode apart. */
export interface Mode {
  readonly players: 1 | 2;
  /** As in `Figures`. */
  readonly chances: number;
  /** Left out where the levels never end. */
  readonly lastLevel?: number;
  nextArena(progress: Progress): Arena;
  outcome(progress: Progress): Outcome | undefined;
}

/** How many arenas have ended. */
export function arenasPlayed({ crashes, clears }: Progress): number {
  return crashes + clears;
}

/** The seat that drives the brown car in the arena on show. */
export function brownSeat(state: State): number {
  const ended = state.arena.result === "open" ? 0 : 1;
  return (arenasPlayed(state) - ended) % state.scores.length;
}

/** Whether the cars stand ready for the first press. */
export function isWaiting(state: State): boolean {
  return state.arena.ticks === 0 && state.breakTicks === 0;
}

/** The level on show, counted from 1. A won game stays on its last. */
export function levelOf({ clears, arena }: State): number {
  return arena.result === "cleared" ? clears : clears + 1;
}

function start(mode: Mode, seed: number, clears: number): State {
  const scores = Array.from({ length: mode.players }, () => 0);
  const progress = { random: createRandom(seed), scores, crashes: 0, clears };
  const arena = mode.nextArena(progress);
  const figures = { chances: mode.chances, clearPoints: CLEAR_POINTS, breakTicks: BREAK_TICKS };
  return { ...progress, figures, arena, previous: null, breakTicks: 0, ticks: 0 };
}

function levelsOf(mode: Mode): Levels<State> {
  return {
    name: "Level",
    current: levelOf,
    start(seed, level) {
      const nearest = Math.max(1, Math.min(level, mode.lastLevel ?? level));
      return start(mode, seed, nearest - 1);
    },
  };
}

function closeArena(mode: Mode, state: State, seat: number): void {
  if (state.arena.result === "crash") {
    state.crashes++;
  } else {
    state.clears++;
    state.scores[seat] += CLEAR_POINTS;
  }
  if (mode.outcome(state)) return;
  state.previous = state.arena;
  state.arena = mode.nextArena(state);
  state.breakTicks = BREAK_TICKS;
}

function step(mode: Mode, state: State, inputs: readonly Input[]): readonly Event[] {
  state.ticks++;
  if (state.breakTicks > 0) {
    state.breakTicks--;
    return NO_EVENTS;
  }
  const { arena } = state;
  const { boxesLeft } = arena;
  const seat = brownSeat(state);
  const blue = mode.players === 2 ? inputs[1 - seat] : undefined;
  const events = drive(arena, inputs[seat], blue, seat);
  state.scores[seat] += boxesLeft - arena.boxesLeft;
  if (arena.result !== "open") closeArena(mode, state, seat);
  return arena.ticks === 1 ? including(events, "start", seat, arena.player) : events;
}

/** A mode as the engine plays it. */
export function rulesOf(mode: Mode): Rules<State, Event> {
  return {
    accepts,
    start: (seed) => start(mode, seed, 0),
    // Only the brown car's driver starts: it alone needs the turn at which it stands.
    waits: (state, inputs) => isWaiting(state) && pressOf(inputs[brownSeat(state)]) === IDLE,
    step: (state, inputs) => step(mode, state, inputs),
    score: (state, seat = 0) => state.scores[seat],
    outcome: mode.outcome,
    levels: mode.players === 1 ? levelsOf(mode) : undefined,
  };
}
