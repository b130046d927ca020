/** A sitting at one mode: runs the frames, and moves from phase to phase. */

import { createTicker } from "../../engine/ticks.ts";
import { everyFrame } from "../../stage/clock.ts";
import type { Send } from "../../stage/commands.ts";
import { listenToGamepads, pollGamepads } from "../../stage/gamepad.ts";
import { isPauseKey, isPlainKey, listenToKeys } from "../../stage/keyboard.ts";
import { loadMixer } from "../../stage/mixer.ts";
import { openStage, type Outputs } from "../../stage/stage.ts";
import { listenToTouch } from "../../stage/touch.ts";
import { keepAwake } from "../../stage/wake_lock.ts";
import { cheer, COUNT } from "./jingles.ts";
import {
  abandonMatch,
  type Finish,
  finishMatch,
  isWaiting,
  type Match,
  openMatch,
  saveMatch,
  tickMatch,
} from "./match.ts";
import type { Plan } from "./plan.ts";

const COUNT_FROM = 3;
const COUNT_SECONDS = 0.5;

/** The last scene plays out this long, and then nothing is drawn until the next run. */
const AFTERMATH_SECONDS = 2.5;

export type Phase = "ready" | "playing" | "paused" | "countdown" | "over";

export interface Status {
  readonly phase: Phase;
  readonly match: Match;
  /** The number that the countdown shows. */
  readonly count: number;
  readonly finish?: Finish;
}

export interface Wiring {
  /** Hears fingers. */
  readonly table: HTMLElement;
  /** Holds the picture. */
  readonly field: HTMLElement;
  outputs(): Outputs;
  /** After each frame, and each change of phase. */
  onStatus(status: Status): void;
  /** The session has stopped, with its run saved. */
  onError(error: unknown): void;
}

export interface Session {
  readonly send: Send;
  pause(): void;
  /** Counts down, and goes on. */
  resume(): void;
  /** Gives up the present run, if it is unfinished, and opens the next. */
  restart(): void;
  close(): void;
}

export function openSession(plan: Plan, wiring: Wiring): Session {
  const { screen, seating } = plan;
  const stage = openStage(wiring.field, screen, wiring.outputs, pause);
  const ticker = createTicker();
  const open = new AbortController();
  let hearing: AbortController | undefined;
  let stopFrames: (() => void) | undefined;
  let match: Match;
  let phase: Phase;
  let finish: Finish | undefined;
  /** Time spent in the present phase. */
  let seconds = 0;

  const send: Send = (seat, command) => match.controllers[seat].handle(command);
  const count = (): number => COUNT_FROM - Math.floor(seconds / COUNT_SECONDS);
  const report = (): void => wiring.onStatus({ phase, match, count: count(), finish });

  function listen(signal: AbortSignal): void {
    const unitsPerPixel = (): number => screen.view.size / wiring.field.clientWidth;
    listenToKeys(seating, send, signal);
    listenToTouch({ element: wiring.table, unitsPerPixel }, seating, send, signal);
    listenToGamepads(seating, send, pause, signal);
    addEventListener("keydown", (event) => {
      if (event.defaultPrevented || !isPlainKey(event) || !isPauseKey(event, seating)) return;
      event.preventDefault();
      pause();
    }, { signal });
    keepAwake(signal);
  }

  function setHearing(on: boolean): void {
    if (on === (hearing !== undefined)) return;
    hearing?.abort();
    hearing = on ? new AbortController() : undefined;
    if (hearing) listen(hearing.signal);
  }

  function setFrames(on: boolean): void {
    if (on === (stopFrames !== undefined)) return;
    stopFrames?.();
    stopFrames = on ? everyFrame((elapsed) => guarded(() => frame(elapsed))) : undefined;
  }

  function enter(next: Phase): void {
    [phase, seconds] = [next, 0];
    setHearing(phase !== "paused" && phase !== "over");
    setFrames(phase !== "paused");
  }

  function play(elapsed: number): void {
    const { run } = match;
    for (let due = ticker.due(elapsed); due > 0 && !run.outcome; due--) {
      for (const event of tickMatch(match)) screen.react(event, run.state, stage.effects);
    }
    phase = isWaiting(match) ? "ready" : "playing";
    if (!run.outcome) return;
    finish = finishMatch(match, run.outcome);
    enter("over");
  }

  function frame(elapsed: number): void {
    pollGamepads();
    const [before, counted] = [seconds, count()];
    seconds += elapsed;
    if (phase === "ready" || phase === "playing") play(elapsed);
    else if (phase === "countdown" && count() !== counted) {
      stage.effects.sound(COUNT, { pitch: count() === 0 ? 12 : 0 });
      if (count() === 0) enter(isWaiting(match) ? "ready" : "playing");
    } else if (phase === "over") {
      if (finish?.newBest && before < COUNT_SECONDS && seconds >= COUNT_SECONDS) {
        cheer(stage.effects, screen.view.size);
      }
      setFrames(seconds < AFTERMATH_SECONDS);
    }
    if (phase !== "paused") draw(elapsed);
    report();
  }

  function draw(elapsed: number): void {
    const { run, ghost } = match;
    const moving = phase === "playing";
    const racing = ghost && ghost.run.ticks < ghost.length;
    const blend = moving ? ticker.blend() : 1;
    const ghosts = racing ? [ghost.run.state] : [];
    stage.show({ setup: run.setup, state: run.state, ghosts, blend }, elapsed);
    if (moving) stage.playMusic(run.state);
  }

  function guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      close();
      wiring.onError(error);
    }
  }

  function begin(): void {
    setHearing(false);
    match = openMatch(plan);
    finish = undefined;
    enter(match.run.ticks > 0 ? "paused" : "ready");
    draw(0);
    report();
  }

  function pause(): void {
    if (phase === "over" || phase === "paused") return;
    saveMatch(match);
    enter("paused");
    report();
  }

  /** Something outside the game has the player's attention. Before the first move, no matter. */
  function interrupt(): void {
    if (match.run.ticks > 0) pause();
  }

  function close(): void {
    if (open.signal.aborted) return;
    open.abort();
    if (hearing) saveMatch(match);
    setHearing(false);
    setFrames(false);
    stage.close();
  }

  const { signal } = open;
  addEventListener("blur", interrupt, { signal });
  addEventListener("pagehide", interrupt, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && interrupt(), { signal });
  matchMedia("(orientation: portrait)").addEventListener("change", interrupt, { signal });
  guarded(begin);
  requestAnimationFrame(() => setTimeout(loadMixer));

  return {
    send,
    pause,
    resume() {
      if (phase !== "paused") return;
      enter("countdown");
      stage.effects.sound(COUNT);
      report();
    },
    restart() {
      abandonMatch(match);
      guarded(begin);
    },
    close,
  };
}
