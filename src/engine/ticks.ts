/** The engine's time: it passes in ticks, whatever the screen's rate of frames. */

export const TICKS_PER_SECOND = 60;

/** A run that lasts two hours is ended there. */
export const MAX_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;

/** Turns stretches of real time into whole ticks. */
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
