/** Runs a replay on the stage, at any speed and from any tick. */

import { playThrough, startPlayback } from "../../engine/playback.ts";
import type { Replay } from "../../engine/replay.ts";
import { ReplayError } from "../../engine/track.ts";
import type { Readout } from "../../stage/cartridge.ts";
import { createTicker } from "../../engine/ticks.ts";
import { everyFrame } from "../../stage/clock.ts";
import { loadMixer } from "../../stage/mixer.ts";
import { openStage } from "../../stage/stage.ts";
import { preferences } from "../data/preferences.ts";
import type { Loaded } from "./plan.ts";

/** Once stopped, the picture is drawn this much longer, for the sparks to die down. */
const SETTLE_SECONDS = 1.5;

export interface Showing {
  readonly readout: Readout;
  readonly tick: number;
  readonly length: number;
  readonly playing: boolean;
  readonly speed: number;
}

export interface Projector {
  /** At the end, playing starts again from the beginning. */
  setPlaying(playing: boolean): void;
  setSpeed(speed: number): void;
  seek(tick: number): void;
}

/** Runs until the signal or an error. Throws a `ReplayError` if the rules refuse the replay. */
export function openProjector(
  host: HTMLElement,
  { mode, revisions, screen }: Loaded,
  replay: Replay,
  onShowing: (showing: Showing) => void,
  onError: (error: unknown) => void,
  signal: AbortSignal,
): Projector {
  if (replay.tracks.length !== mode.players) {
    throw new ReplayError("The replay has the wrong number of players.");
  }
  playThrough(revisions, replay);
  const outputs = { ...preferences(), music: false, vibration: false };
  const ticker = createTicker();
  let playback = startPlayback(revisions, replay);
  let playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let [speed, still] = [1, 0];
  const stage = openStage(host, screen, () => outputs, () => still = 0);

  function frame(seconds: number): void {
    const { run, length } = playback;
    for (let due = playing ? ticker.due(seconds * speed) : 0; due > 0; due--) {
      for (const event of playback.step() ?? []) screen.react(event, run.state, stage.effects);
    }
    playing &&= run.ticks < length;
    still = playing ? 0 : still + seconds;
    if (still > SETTLE_SECONDS) return;
    const blend = playing ? ticker.blend() : 1;
    stage.show({ setup: run.setup, state: run.state, blend, ghosts: [] }, seconds);
    onShowing({ readout: screen.readout(run.state), tick: run.ticks, length, playing, speed });
  }

  const stop = everyFrame((seconds) => {
    try {
      frame(seconds);
    } catch (error) {
      stop();
      onError(error);
    }
  });
  signal.addEventListener("abort", () => {
    stop();
    stage.close();
  });
  loadMixer();

  /** The rules run only forward, and fast enough that going back is starting over. */
  function seek(tick: number): void {
    if (tick < playback.run.ticks) playback = startPlayback(revisions, replay);
    while (playback.run.ticks < tick && playback.step());
    still = 0;
  }

  return {
    seek,
    setPlaying(wanted) {
      if (wanted && playback.run.ticks === playback.length) seek(0);
      playing = wanted;
    },
    setSpeed(wanted) {
      [speed, still] = [wanted, 0];
    },
  };
}
