/** Takes a run back to an earlier tick, from where it can go on. */

import type { Outcome } from "./rules.ts";
import type { Run } from "./run.ts";
import { cutTrack } from "./track.ts";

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
