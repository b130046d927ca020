/** Drives a replay for watching: at any speed, and from any tick. */

import type { Driver } from "./driver.ts";
import { playThrough, startPlayback } from "./playback.ts";
import type { Replay } from "./replay.ts";
import type { Revisions } from "./rules.ts";
import { createTicker } from "./ticks.ts";

export interface ReplayDriver<State = unknown, Event = unknown> extends Driver<State, Event> {
  /** In ticks. */
  readonly length: number;
  speed: number;
  /** At the end, playing starts again from the beginning. */
  setPlaying(playing: boolean): void;
  /** The events on the way are not heard. */
  seek(tick: number): void;
}

/** It begins paused. Throws a `ReplayError` if the rules refuse the replay. */
export function createReplayDriver<State, Event>(
  revisions: Revisions<State, Event>,
  replay: Replay,
): ReplayDriver<State, Event> {
  const { setup, ticks: length } = playThrough(revisions, replay);
  const ticker = createTicker();
  let playback = startPlayback(revisions, replay);
  let playing = false;

  const atEnd = (): boolean => playback.run.ticks === length;

  /** The rules run only forward, and fast enough that going back is starting over. */
  function seek(tick: number): void {
    if (tick < playback.run.ticks) playback = startPlayback(revisions, replay);
    while (playback.run.ticks < tick && playback.step());
  }

  return {
    get run() {
      return playback.run;
    },
    seats: [],
    length,
    speed: 1,
    phase() {
      if (atEnd()) return "over";
      return playing ? "playing" : "paused";
    },
    advance(seconds, hear) {
      if (!playing) return;
      const { run } = playback;
      for (let due = ticker.due(seconds * this.speed); due > 0; due--) {
        for (const event of playback.step() ?? []) hear({ tick: run.ticks, event }, run.state);
      }
      playing = !atEnd();
    },
    scene: () => ({
      setup,
      state: playback.run.state,
      blend: playing ? ticker.blend() : 1,
      ghosts: [],
    }),
    // Nothing is lost by looking away from a replay.
    interrupt() {},
    seek,
    setPlaying(wanted) {
      if (wanted && atEnd()) seek(0);
      playing = wanted;
    },
  };
}
