/**
 * A one-player run on a round's clock, as both the phone and the server play it.
 *
 * The round's time passes in steps, 60 a second. A step is a tick of the run, unless the game waits
 * for a move then. Every step has an input, so all who have the inputs agree on the waits too.
 */

import type { Setup } from "./replay.ts";
import { IDLE, type Input, MAX_INPUT, type Revisions, TICKS_PER_SECOND } from "./rules.ts";
import { advance, type Run, startRun } from "./run.ts";
import { append, encodeTrack, type Track } from "./track.ts";

/** A game that has waited this long for a first move is started. */
export const MAX_WAIT_STEPS = 3 * TICKS_PER_SECOND;

/** A run, and how many of the round's steps it has had. */
export interface RoundRun<State = unknown, Event = unknown> {
  readonly run: Run<State, Event>;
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

/** At step 0. Throws a `ReplayError` if the game has no such rules. */
export function startRoundRun<State, Event>(
  revisions: Revisions<State, Event>,
  setup: Setup,
): RoundRun<State, Event> {
  return { run: startRun(revisions, setup, 1), steps: 0, waited: 0 };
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

/** Plays one step, and gives its events. The run must not be over. */
export function playStep<State, Event>(
  played: RoundRun<State, Event>,
  input: Input,
): readonly Event[] {
  const { run } = played;
  let events = advance(run, [input]);
  if (!events && played.waited >= MAX_WAIT_STEPS) events = advance(run, [firstMove(run)]);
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
