/** A game being played: its state, its clock and the inputs so far. */

import { because } from "./reasons.ts";
import type { Replay, Setup } from "./replay.ts";
import { type Input, MAX_TICKS, type Outcome, type Revisions, type Rules } from "./rules.ts";
import { append, ReplayError, type Track } from "./track.ts";

/** The ending of a run that reached `MAX_TICKS`. */
export const TIME_LIMIT = "time-limit";

export interface Run<State = unknown, Event = unknown> {
  readonly setup: Setup;
  readonly rules: Rules<State, Event>;
  /** Each tick changes it in place. Restoring a snapshot replaces it. */
  state: State;
  readonly tracks: readonly Track[];
  ticks: number;
  /** Set once the run is over. */
  outcome: Outcome | undefined;
}

/** A run at its first moment. Throws a `ReplayError` if the game has no such rules. */
export function startRun<State, Event>(
  revisions: Revisions<State, Event>,
  setup: Setup,
  players: number,
): Run<State, Event> {
  const { game, mode, revision, seed, course } = setup;
  const rules = Object.hasOwn(revisions, mode) ? revisions[mode][revision - 1] : undefined;
  if (!rules) throw new ReplayError(because.noRevision({ revision, game, mode }));
  const tracks = Array.from({ length: players }, (): Track => []);
  return { setup, rules, state: rules.start(seed, course), tracks, ticks: 0, outcome: undefined };
}

/** Plays one tick and gives its events; or nothing, if the run is over or waits for a move. */
export function advance<State, Event>(
  run: Run<State, Event>,
  inputs: readonly Input[],
): readonly Event[] | undefined {
  const { rules, state, tracks } = run;
  if (run.outcome || rules.waits(state, inputs)) return undefined;
  const events = rules.step(state, inputs);
  for (let seat = 0; seat < tracks.length; seat++) append(tracks[seat], inputs[seat], 1);
  run.ticks++;
  run.outcome = rules.outcome(state);
  if (run.ticks === MAX_TICKS) run.outcome ??= { score: rules.score(state), ending: TIME_LIMIT };
  return events;
}

/** The run so far, finished or not. */
export function replayOf(run: Run): Replay {
  return { ...run.setup, tracks: run.tracks };
}
