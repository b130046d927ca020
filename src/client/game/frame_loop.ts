/** The one frame loop: it gives a driver its time, and the stage the driver's scenes and events. */

import type { Driver } from "../../engine/driver.ts";
import type { Screen } from "../../stage/cartridge.ts";
import { everyFrame } from "../../stage/clock.ts";
import type { Effects } from "../../stage/effects.ts";
import { loadMixer } from "../../stage/mixer.ts";
import { openStage, type Outputs } from "../../stage/stage.ts";
import { COUNT } from "./jingles.ts";

/** A run's last scene plays out this long, and then nothing is drawn until something changes. */
const AFTERMATH_SECONDS = 2.5;

export interface LoopOptions {
  /** Holds the picture. */
  readonly host: HTMLElement;
  readonly screen: Screen;
  outputs(): Outputs;
  beforeFrame?(): void;
  afterFrame(): void;
  /** The loop has stopped for good. */
  onError(error: unknown): void;
}

export interface FrameLoop {
  readonly effects: Effects;
  /** Shows this driver's scene at once, and keeps frames coming while it has anything to show. */
  drive(driver: Driver): void;
  close(): void;
}

export function openFrameLoop(options: LoopOptions): FrameLoop {
  const { screen } = options;
  const stage = openStage(options.host, screen, options.outputs, interrupt);
  const open = new AbortController();
  let driver: Driver;
  let stopFrames: (() => void) | undefined;
  let secondsOver = 0;
  let counted: number | undefined;

  function interrupt(): void {
    driver.interrupt();
  }

  function rest(): void {
    stopFrames?.();
    stopFrames = undefined;
  }

  function close(): void {
    if (open.signal.aborted) return;
    open.abort();
    rest();
    stage.close();
  }

  function soundCountdown(): void {
    const count = driver.countdown?.();
    if (count !== counted && driver.phase() !== "paused") {
      stage.effects.sound(COUNT, { pitch: count ? 0 : 12 });
    }
    counted = count;
  }

  function frame(seconds: number): void {
    try {
      options.beforeFrame?.();
      driver.advance(seconds, ({ event }, state) => screen.react(event, state, stage.effects));
      soundCountdown();
      const phase = driver.phase();
      const scene = driver.scene();
      stage.show(scene, seconds);
      if (phase === "playing") stage.playMusic(scene.state);
      secondsOver = phase === "over" ? secondsOver + seconds : 0;
      if (!driver.live && (phase === "paused" || secondsOver > AFTERMATH_SECONDS)) rest();
      options.afterFrame();
    } catch (error) {
      interrupt();
      close();
      options.onError(error);
    }
  }

  const { signal } = open;
  addEventListener("blur", interrupt, { signal });
  addEventListener("pagehide", interrupt, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && interrupt(), { signal });
  matchMedia("(orientation: portrait)").addEventListener("change", interrupt, { signal });
  requestAnimationFrame(() => setTimeout(loadMixer));

  return {
    effects: stage.effects,
    drive(next) {
      if (signal.aborted || (next === driver && stopFrames)) return;
      driver = next;
      stopFrames ??= everyFrame(frame);
      frame(0);
    },
    close,
  };
}
