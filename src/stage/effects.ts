/** What a game can do in answer to an event. The player's switches and reduced motion apply. */

import type { Sound } from "./song.ts";

export interface SoundOptions {
  /** In semitones. */
  readonly pitch?: number;
  readonly volume?: number;
  /** From -1, left, to 1. */
  readonly pan?: number;
}

/** Places and sizes are in the view's units, colours `#rrggbb`. */
export interface Effects {
  sound(sound: Sound, options?: SoundOptions): void;
  /** Sparks that fly about `reach` from a point. At most 40 are alive at once. */
  burst(x: number, y: number, color: string, count: number, reach: number): void;
  /** A ring that grows to `reach` and fades. */
  ring(x: number, y: number, color: string, reach: number): void;
  /** From 0 to 1, which is a crash. */
  shake(strength: number): void;
  /** Milliseconds on, off, on and so forth. */
  vibrate(...pattern: number[]): void;
  /** A word or a number that floats up from a point. */
  pop(x: number, y: number, text: string, color: string): void;
  /** A headline over the field for a moment, also read out by screen readers. */
  banner(text: string): void;
}
