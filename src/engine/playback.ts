/** Plays a replay through the rules: for checking it, watching it, racing it or resuming it. */

import { because } from "./reasons.ts";
import type { Replay } from "./replay.ts";
import { IDLE, type Revisions } from "./rules.ts";
import { advance, type Run, startRun } from "./run.ts";
import { playTrack, ReplayError, trackTicks } from "./track.ts";

export interface Playback<State = unknown, Event = unknown> {
  readonly run: Run<State, Event>;
  /** The replay's length in ticks. */
  readonly length: number;
  /** Plays the next tick and gives its events, or nothing at the end. Throws a `ReplayError`. */
  step(): readonly Event[] | undefined;
}

export function startPlayback<State, Event>(
  revisions: Revisions<State, Event>,
  replay: Replay,
): Playback<State, Event> {
  const { tracks, ...setup } = replay;
  const run = startRun(revisions, setup, tracks.length);
  const sources = tracks.map(playTrack);
  const inputs = tracks.map(() => IDLE);
  const length = trackTicks(tracks[0]);

  function step(): readonly Event[] | undefined {
    if (run.ticks === length) return undefined;
    for (let seat = 0; seat < sources.length; seat++) {
      inputs[seat] = sources[seat].input(run.state);
      if (!run.rules.accepts(inputs[seat])) {
        throw new ReplayError(because.noSuchInput({ input: inputs[seat], tick: run.ticks }));
      }
    }
    const events = advance(run, inputs);
    if (events) return events;
    throw new ReplayError(
      run.outcome
        ? because.inputsPastEnd({ tick: run.ticks })
        : because.noFirstMove({ tick: run.ticks }),
    );
  }
  return { run, length, step };
}

/** The run as it stands after all of a replay's inputs. Throws a `ReplayError`. */
export function playThrough<State, Event>(
  revisions: Revisions<State, Event>,
  replay: Replay,
): Run<State, Event> {
  const playback = startPlayback(revisions, replay);
  while (playback.step());
  return playback.run;
}
