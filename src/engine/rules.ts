/** What the engine asks of a game: deterministic rules that advance one tick at a time. */

import type { About } from "./about.ts";
import type { CoursePlayers, Courses } from "./course/courses.ts";
import type { Human } from "./human.ts";

export { MAX_TICKS, TICKS_PER_SECOND } from "./ticks.ts";

/** One player's controls during one tick: an integer from `IDLE` to `MAX_INPUT`. */
export type Input = number;

/** The input of a player who touches nothing. Every game accepts it. */
export const IDLE: Input = 0;

/** Inputs this small take two characters a tick at most, so the longest run fits in 1 MiB. */
export const MAX_INPUT: Input = 511;

/** How a run ended. */
export interface Outcome {
  readonly score: number;
  /** `won` for a win, or the game's own word for what ended the run. */
  readonly ending: string;
  /** Two-player modes: the index of the winner, or null for a tie. */
  readonly winner?: number | null;
  /** A feat that boards mark: a key of the game's `badges`. */
  readonly badge?: string;
}

/** One revision of one mode of one game. State is plain data that JSON can hold. */
export interface Rules<State = unknown, Event = unknown> {
  accepts(input: Input): boolean;
  /** The seed is an unsigned 32-bit integer. In the mode `course` there is a course's code too. */
  start(seed: number, course?: string): State;
  /**
   * Whether the game stands still for want of a first move, given these inputs. Such a tick is not
   * stepped, counted or recorded.
   */
  waits(state: State, inputs: readonly Input[]): boolean;
  /** Advances the state in place by one tick, with one input for each player. */
  step(state: State, inputs: readonly Input[]): readonly Event[];
  /** The score so far: the first player's, or in a two-player mode this seat's. */
  score(state: State, seat?: number): number;
  outcome(state: State): Outcome | undefined;
  /** A mode that has levels, waves or rounds lets practice begin at one. */
  readonly levels?: Levels<State>;
}

/** A mode's levels, waves or rounds, counted from 1. No replay starts at one. */
export interface Levels<State = unknown> {
  /** What the mode calls one: `Level`, `Wave` or `Round`. */
  readonly name: string;
  /** The one that is being played. */
  current(state: State): number;
  /** The state at the beginning of one, waiting for a first move. */
  start(seed: number, level: number): State;
}

/** Each mode's rules, oldest first: revision 1 is at index 0. Released ones never change. */
export type Revisions<State = unknown, Event = unknown> = Readonly<
  Record<string, readonly Rules<State, Event>[]>
>;

/** Anything that plays: fingers, keys, a gamepad, a program or a recording. */
export interface InputSource<State = unknown> {
  /** Called once before each tick. It must leave the state as it is. */
  input(state: State): Input;
}

/** A game without its screen: all that the server and the command line need. */
export interface Game<State = unknown, Event = unknown> {
  readonly about: About;
  readonly revisions: Revisions<State, Event>;
  /** A program that plays one seat of the newest revision. */
  autoplay(mode: string, seat: number, seed: number): InputSource<State>;
  /** A simulated player with a thumb's limits, for any revision. */
  readonly human?: Human<State>;
  /** Given if `about.hasCourses`. */
  readonly courses?: Courses & CoursePlayers;
}
