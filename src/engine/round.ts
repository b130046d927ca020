/**
 * A one-player run on a round's clock, as both the phone and the server play it.
 *
 * The round's time passes in steps, 60 a second. A step is a tick of the run, unless the game waits
 * for a move then. Every step has an input, so all who have the inputs agree on the waits too.
 * On a course a player has as many tries as the clock allows, and `RESTART` begins the next.
 */

import { CLEARED } from "./course/rules.ts";
import { COURSE_MODE } from "./modes.ts";
import type { Setup } from "./replay.ts";
import {
  type Game,
  IDLE,
  type Input,
  MAX_INPUT,
  type Revisions,
  TICKS_PER_SECOND,
} from "./rules.ts";
import { advance, type Run, startRun } from "./run.ts";
import { append, encodeTrack, type Track } from "./track.ts";

/** A game that has waited this long for a first move is started. */
export const MAX_WAIT_STEPS = 3 * TICKS_PER_SECOND;

/** On a course, the input that begins a new try. No course's rules take it. */
export const RESTART: Input = MAX_INPUT;

/** Laying out a course costs more than a tick, so `RESTART` is idle this soon after the last. */
export const MIN_TRY_STEPS = TICKS_PER_SECOND / 2;

/** A run, and how many of the round's steps it has had. */
export interface RoundRun<State = unknown, Event = unknown> {
  /** On a course, the latest try. */
  run: Run<State, Event>;
  /** On a course, the quickest try that cleared it. */
  best?: Run<State, Event>;
  /** The step at which `run` began. */
  begunAt: number;
  steps: number;
  /** For how many steps the game has been waiting for a move. */
  waited: number;
}

/** One player's input at each step so far, with room for the whole round. */
export interface InputLog {
  readonly inputs: Uint16Array;
  length: number;
}

/** The steps in a stretch of time, with their fraction. */
export function stepsIn(ms: number): number {
  return ms * TICKS_PER_SECOND / 1000;
}

/** The rules of all of a game's modes, the mode `course` included. */
export function allRevisions({ revisions, courses }: Game): Revisions {
  return courses ? { ...revisions, [COURSE_MODE.id]: [courses.rules] } : revisions;
}

/** At step 0. Throws a `ReplayError` if the game has no such rules. */
export function startRoundRun<State, Event>(
  revisions: Revisions<State, Event>,
  setup: Setup,
): RoundRun<State, Event> {
  return { run: startRun(revisions, setup, 1), begunAt: 0, steps: 0, waited: 0 };
}

export function isCourse({ run }: RoundRun): boolean {
  return run.setup.course !== undefined;
}

/** Whether no input can change it any more. A course can always be tried again. */
export function isFinished(played: RoundRun): boolean {
  return played.run.outcome !== undefined && !isCourse(played);
}

export function acceptsInput(played: RoundRun, input: Input): boolean {
  return played.run.rules.accepts(input) || (input === RESTART && isCourse(played));
}

/** The score so far. On a course it is the best time in ticks, or 0 before the first clear. */
export function roundScore(played: RoundRun): number {
  const { run, best } = played;
  if (isCourse(played)) return best?.ticks ?? 0;
  return run.outcome?.score ?? run.rules.score(run.state);
}

/** Whether the game stands still until its player moves. */
export function waitsForMove({ run }: RoundRun): boolean {
  return run.rules.waits(run.state, [IDLE]);
}

/** The lowest input that ends a wait. */
function firstMove({ rules, state }: Run): Input {
  for (let input = IDLE; input <= MAX_INPUT; input++) {
    if (rules.accepts(input) && !rules.waits(state, [input])) return input;
  }
  return IDLE;
}

/** A new `setup` tells the stage that this is another run. */
function nextTry<State, Event>({ setup, rules }: Run<State, Event>): Run<State, Event> {
  const state = rules.start(setup.seed, setup.course);
  return { setup: { ...setup }, rules, state, tracks: [[]], ticks: 0, outcome: undefined };
}

function playCourseStep<State, Event>(
  played: RoundRun<State, Event>,
  input: Input,
): readonly Event[] | undefined {
  const { run, best, steps } = played;
  if (input === RESTART && steps - played.begunAt >= MIN_TRY_STEPS) {
    played.run = nextTry(run);
    played.begunAt = steps;
    return undefined;
  }
  const events = advance(run, [input === RESTART ? IDLE : input]);
  if (run.outcome?.ending === CLEARED && run.ticks < (best?.ticks ?? Infinity)) played.best = run;
  return events;
}

/** Plays one step, and gives its events. The run must not be finished. */
export function playStep<State, Event>(
  played: RoundRun<State, Event>,
  input: Input,
): readonly Event[] {
  const { run } = played;
  const course = isCourse(played);
  let events = course ? playCourseStep(played, input) : advance(run, [input]);
  // On a course, to wait costs only one's own tries.
  if (!events && !course && played.waited >= MAX_WAIT_STEPS) {
    events = advance(run, [firstMove(run)]);
  }
  played.waited = events ? 0 : played.waited + 1;
  played.steps++;
  return events ?? [];
}

/** With room for this many steps. */
export function emptyLog(steps: number): InputLog {
  return { inputs: new Uint16Array(steps), length: 0 };
}

/** The log's steps from one on, written as a replay's track is. */
export function encodeLog({ inputs, length }: InputLog, from: number): string {
  const track: Track = [];
  for (let step = from; step < length; step++) append(track, inputs[step], 1);
  return encodeTrack(track);
}

/** A track's inputs one by one, and no more than `most` of them. */
export function inputsOf(track: Track, most: number): Input[] {
  const inputs: Input[] = [];
  for (let at = 0; at < track.length; at += 2) {
    for (let left = track[at + 1]; left > 0 && inputs.length < most; left--) inputs.push(track[at]);
  }
  return inputs;
}

/** Whether inputs that begin at a step say the same as the log, wherever both have one. */
export function agreesWithLog(log: InputLog, from: number, inputs: readonly Input[]): boolean {
  return inputs.every((input, at) => from + at >= log.length || log.inputs[from + at] === input);
}
