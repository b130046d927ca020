/** The one frame loop: it gives a driver its time, and the stage the driver's scenes and events. */

import type { Driver } from "../../engine/driver.ts";
import { palette } from "../../engine/palette.ts";
import type { Screen } from "../../stage/cartridge.ts";
import { everyFrame } from "../../stage/clock.ts";
import type { Effects } from "../../stage/effects.ts";
import type { Decoration } from "../../stage/field.ts";
import { loadMixer } from "../../stage/mixer.ts";
import { openStage, type Outputs } from "../../stage/stage.ts";
import { keepAwake } from "../../stage/wake_lock.ts";
import { reloadToRecover } from "../ui/recover.ts";
import { unlessFaulty } from "./faults.ts";
import { COUNT, PASSED } from "./jingles.ts";

/** A run's last scene plays out this long, and then nothing is drawn until something changes. */
const AFTERMATH_SECONDS = 2.5;

/** A game that has waited this long for a move stops drawing, and lets the screen sleep. */
const PATIENCE_SECONDS = 30;

const BANNER_SECONDS = 1.5;

export interface LoopOptions {
  /** Holds the picture. */
  readonly host: HTMLElement;
  readonly screen: Screen;
  outputs(): Outputs;
  decoration?(): Decoration | undefined;
  beforeFrame?(): void;
  afterFrame(): void;
  /** The loop has stopped for good. */
  onError(error: unknown): void;
}

export interface FrameLoop {
  readonly effects: Effects;
  /** The game's latest headline, while it is fresh. For a player it goes beside the field. */
  banner(): string | undefined;
  /** Shows this driver's scene at once, and keeps frames coming while it has anything to show. */
  drive(driver: Driver): void;
  /** Somebody is at the controls of a game that may have waited long. */
  wake(): void;
  close(): void;
}

export function openFrameLoop(options: LoopOptions): FrameLoop {
  const { screen } = options;
  const stage = openStage(options.host, screen, options.outputs, interrupt);
  const open = new AbortController();
  let driver: Driver;
  let stopFrames: (() => void) | undefined;
  let awake: AbortController | undefined;
  /** How long the run has been over, or waiting with nobody at the controls. */
  let still = { phase: "", seconds: 0 };
  let counted: number | undefined;

  let banner = { text: "", secondsLeft: 0 };

  const effects: Effects = {
    ...stage.effects,
    banner(text) {
      if (driver.seats.length === 0) stage.effects.banner(text);
      else banner = { text, secondsLeft: BANNER_SECONDS };
    },
  };

  function interrupt(): void {
    driver.interrupt();
  }

  function stayAwake(wanted: boolean): void {
    if (wanted === (awake !== undefined)) return;
    awake?.abort();
    awake = wanted ? new AbortController() : undefined;
    if (awake) keepAwake(awake.signal);
  }

  function rest(): void {
    stopFrames?.();
    stopFrames = undefined;
    stayAwake(false);
  }

  function mayRest(): boolean {
    if (still.phase === "over") return still.seconds > AFTERMATH_SECONDS;
    return still.phase === "ready" ? still.seconds > PATIENCE_SECONDS : still.phase === "paused";
  }

  function wake(): void {
    if (still.phase !== "ready" || open.signal.aborted) return;
    still.seconds = 0;
    stopFrames ??= everyFrame(frame);
    stayAwake(true);
  }

  function drive(next: Driver): void {
    if (open.signal.aborted || (next === driver && stopFrames)) return;
    still.seconds = 0;
    if (next !== driver) banner.secondsLeft = 0;
    driver = next;
    stopFrames ??= everyFrame(frame);
    frame(0);
  }

  function close(): void {
    if (open.signal.aborted) return;
    open.abort();
    interrupt();
    rest();
    stage.close();
  }

  /** Each count sounds, and rings the players' pieces so that the eye finds them. */
  function markCountdown(): void {
    const [before, count] = [counted, driver.countdown?.()];
    counted = count;
    if (count === before || driver.phase() === "paused") return;
    effects.sound(COUNT, { pitch: count ? 0 : 12 });
    for (const seat of count ? driver.seats : []) {
      const piece = screen.view.piece?.(driver.scene().state, { blend: 1, seconds: 0 }, seat);
      if (piece) effects.ring(piece.x, piece.y, palette.paper, 3 * piece.size);
    }
  }

  function frame(seconds: number): void {
    try {
      options.beforeFrame?.();
      driver.advance(
        seconds,
        ({ event }, state) => unlessFaulty(() => screen.react(event, state, effects)),
      );
      unlessFaulty(markCountdown);
      banner.secondsLeft -= seconds;
      const phase = driver.phase();
      const scene = driver.scene();
      stage.show(scene, seconds, options.decoration?.());
      if (phase === "playing") unlessFaulty(() => stage.playMusic(scene.state));
      still = { phase, seconds: phase === still.phase ? still.seconds + seconds : 0 };
      if (!driver.live && mayRest()) rest();
      else stayAwake(phase !== "over");
      unlessFaulty(options.afterFrame);
    } catch (error) {
      close();
      options.onError(error);
    }
  }

  const { signal } = open;
  addEventListener("blur", interrupt, { signal });
  addEventListener("pagehide", interrupt, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && interrupt(), { signal });
  matchMedia("(orientation: portrait)").addEventListener("change", interrupt, { signal });
  const sounds = [...screen.music.voices.map(({ sound }) => sound), ...screen.sounds ?? [], PASSED];
  requestAnimationFrame(() => setTimeout(async () => await loadMixer(sounds) || reloadToRecover()));

  return {
    effects,
    banner: () => banner.secondsLeft > 0 ? banner.text : undefined,
    drive,
    wake,
    close,
  };
}
