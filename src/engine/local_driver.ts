/** Drives a run that is played on this device, by its own clock. It can pause and count down. */

import type { Driver, Hear, Phase } from "./driver.ts";
import type { Playback } from "./playback.ts";
import { IDLE, type InputSource } from "./rules.ts";
import { advance, type Run } from "./run.ts";
import { createTicker } from "./ticks.ts";

const COUNT_FROM = 3;
const COUNT_SECONDS = 0.5;

export interface LocalOptions<State, Event> {
  /** One that is under way begins paused. */
  readonly run: Run<State, Event>;
  /** One for each of the game's seats: a person's controller, or a program. */
  readonly sources: readonly InputSource<State>[];
  /** The seats that people play. All of them, unless given. */
  readonly seats?: readonly number[];
  /** Other runs of the same seed, which keep step with this one. */
  readonly ghosts?: readonly Playback<State, Event>[];
  /** 1 is as the rules are meant. */
  readonly speed?: number;
}

/** A tick has been played, or the phase is another. */
export type Change = "tick" | "phase";

export interface LocalDriver<State = unknown, Event = unknown> extends Driver<State, Event> {
  pause(): void;
  /** Goes on, after a countdown if the run is under way. */
  resume(): void;
  setSpeed(speed: number): void;
  listen(listener: (change: Change) => void): void;
}

export function createLocalDriver<State, Event>(
  options: LocalOptions<State, Event>,
): LocalDriver<State, Event> {
  const { run, sources, ghosts = [], seats = sources.map((_, seat) => seat) } = options;
  const ticker = createTicker();
  const listeners: ((change: Change) => void)[] = [];
  let speed = options.speed ?? 1;
  let phase: Phase = run.ticks > 0 ? "paused" : "ready";
  let countedSeconds = 0;

  function tell(change: Change): void {
    for (const listener of listeners) listener(change);
  }

  function enter(next: Phase): void {
    if (next === phase) return;
    phase = next;
    tell("phase");
  }

  function phaseOfRun(): Phase {
    if (run.outcome) return "over";
    return run.rules.waits(run.state, sources.map(() => IDLE)) ? "ready" : "playing";
  }

  function catchGhostsUp(): void {
    for (const ghost of ghosts) while (ghost.run.ticks < run.ticks && ghost.step());
  }

  /** A program leaves the first move of a run to the people. Later rounds it may start itself. */
  function nextInputs(): number[] | undefined {
    const inputs = sources.map((source, seat) =>
      seats.includes(seat) ? source.input(run.state) : IDLE
    );
    const waiting = run.ticks === 0 && run.rules.waits(run.state, inputs);
    if (waiting && seats.every((seat) => inputs[seat] === IDLE)) return undefined;
    return inputs.map((input, seat) =>
      seats.includes(seat) ? input : sources[seat].input(run.state)
    );
  }

  function play(seconds: number, hear: Hear<State, Event>): void {
    for (let due = ticker.due(seconds * speed); due > 0 && !run.outcome; due--) {
      const inputs = nextInputs();
      const events = inputs && advance(run, inputs);
      if (!events) continue;
      catchGhostsUp();
      for (const event of events) hear({ tick: run.ticks, event }, run.state);
      tell("tick");
    }
    enter(phaseOfRun());
  }

  const count = (): number => COUNT_FROM - Math.floor(countedSeconds / COUNT_SECONDS);

  function pause(): void {
    if (phase !== "over") enter("paused");
  }

  catchGhostsUp();
  return {
    run,
    seats,
    phase: () => phase,
    countdown: () => phase === "countdown" ? count() : undefined,
    advance(seconds, hear) {
      if (phase === "ready" || phase === "playing") return play(seconds, hear);
      if (phase !== "countdown") return;
      countedSeconds += seconds;
      if (count() <= 0) enter(phaseOfRun());
    },
    scene: () => ({
      setup: run.setup,
      state: run.state,
      blend: phase === "playing" ? ticker.blend() : 1,
      ghosts: ghosts.filter((ghost) => ghost.run.ticks < ghost.length)
        .map((ghost) => ghost.run.state),
    }),
    // Before the first move there is nothing to miss.
    interrupt() {
      if (run.ticks > 0) pause();
    },
    pause,
    resume() {
      if (phase !== "paused") return;
      countedSeconds = 0;
      // A game that waits for a move needs no warning.
      enter(run.ticks > 0 && phaseOfRun() !== "ready" ? "countdown" : "ready");
    },
    setSpeed(wanted) {
      speed = wanted;
    },
    listen: (listener) => void listeners.push(listener),
  };
}
