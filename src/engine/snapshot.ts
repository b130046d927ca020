/** Takes a run back to an earlier tick, from where it can go on. */

import { IDLE, type Outcome } from "./rules.ts";
import { advance, type Run } from "./run.ts";
import { cutTrack, playTrack } from "./track.ts";

/** A run as it stood at one tick. It can be restored any number of times. */
export interface Snapshot<State = unknown> {
  readonly state: State;
  readonly ticks: number;
  readonly outcome: Outcome | undefined;
}

export function takeSnapshot<State>({ state, ticks, outcome }: Run<State>): Snapshot<State> {
  return { state: structuredClone(state), ticks, outcome };
}

/** The snapshot must be of this run's past. The inputs since then are forgotten. */
export function restoreSnapshot<State>(run: Run<State>, snapshot: Snapshot<State>): void {
  for (const track of run.tracks) cutTrack(track, run.ticks - snapshot.ticks);
  run.state = structuredClone(snapshot.state);
  run.ticks = snapshot.ticks;
  run.outcome = snapshot.outcome;
}

/**
 * Takes a run back to any tick, given the snapshot from before its first. Gives the last tick before
 * that one on which the game waited for a move.
 */
export function rewind<State>(run: Run<State>, first: Snapshot<State>, tick: number): number {
  const sources = run.tracks.map((track) => playTrack([...track]));
  const idle = sources.map(() => IDLE);
  const ticks = Math.min(tick, run.ticks);
  let waited = 0;
  restoreSnapshot(run, first);
  for (let played = 0; played < ticks; played++) {
    if (run.rules.waits(run.state, idle)) waited = played;
    advance(run, sources.map((source) => source.input(run.state)));
  }
  return waited;
}

/** Takes a run back by so many ticks, but not into an earlier life or level. */
export function rewindBy<State>(run: Run<State>, first: Snapshot<State>, ticks: number): void {
  const began = rewind(run, first, run.ticks);
  rewind(run, first, Math.max(run.ticks - ticks, began));
}
