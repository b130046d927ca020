/** Turns frames, at whatever rate the screen gives them, into the engine's fixed ticks. */

import { TICKS_PER_SECOND } from "../engine/rules.ts";

/** After a stall the game goes on from where it stood, rather than racing into a wall. */
const MAX_FRAME_SECONDS = 0.1;

export interface Ticker {
  /** How many ticks fall in the next stretch of time. */
  due(seconds: number): number;
  /** How far the present is into the next tick, from 0 to 1. */
  blend(): number;
}

export function createTicker(): Ticker {
  // Starting between two ticks, a 60 Hz screen with some jitter gets exactly one in every frame.
  let owed = 0.5;
  return {
    due(seconds) {
      owed += seconds * TICKS_PER_SECOND;
      const ticks = Math.floor(owed);
      owed -= ticks;
      return ticks;
    },
    blend: () => owed,
  };
}

/** Calls `frame` at each animation frame with the time since the last. Gives a way to stop. */
export function everyFrame(frame: (seconds: number) => void): () => void {
  let before: number | undefined;
  let request = requestAnimationFrame(function next(now: number): void {
    request = requestAnimationFrame(next);
    const seconds = (now - (before ?? now)) / 1000;
    before = now;
    frame(Math.min(Math.max(seconds, 0), MAX_FRAME_SECONDS));
  });
  return () => cancelAnimationFrame(request);
}
