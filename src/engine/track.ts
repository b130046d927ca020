/** One player's inputs over a run, run-length coded, in memory and as text. */

import type { Why } from "../words/why.ts";
import { because } from "./reasons.ts";
import { IDLE, type Input, type InputSource, MAX_INPUT, MAX_TICKS } from "./rules.ts";

/** Pairs laid flat: an input, then for how many ticks it was held. Neighbours differ in input. */
export type Track = number[];

/** A replay that cannot be read, or that the rules refuse. The message says why. */
export class ReplayError extends Error {
  override name = "ReplayError";
  readonly why: Why;

  /** A plain sentence will do for a fault that no player meets. */
  constructor(why: Why | string) {
    super(typeof why === "string" ? why : why.detail ?? why.reason);
    this.why = typeof why === "string" ? { reason: "damagedReplay", detail: why } : why;
  }
}

/** Each digit holds five bits, lowest first. The upper half of the alphabet says more follow. */
export const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BASE = 32;

/** Adds ticks of one input to the end of a track. */
export function append(track: Track, input: Input, ticks: number): void {
  if (track.length > 0 && track[track.length - 2] === input) track[track.length - 1] += ticks;
  else track.push(input, ticks);
}

/** Takes ticks off the end of a track. */
export function cutTrack(track: Track, ticks: number): void {
  for (let left = ticks; left > 0;) {
    const cut = Math.min(left, track[track.length - 1]);
    track[track.length - 1] -= cut;
    if (track[track.length - 1] === 0) track.length -= 2;
    left -= cut;
  }
}

export function trackTicks(track: Track): number {
  let ticks = 0;
  for (let at = 1; at < track.length; at += 2) ticks += track[at];
  return ticks;
}

/** A source that plays a track from its start, and is idle after its end. */
export function playTrack(track: Track): InputSource {
  let at = -2;
  let left = 0;
  return {
    input(): Input {
      if (left === 0) {
        if (at + 2 >= track.length) return IDLE;
        at += 2;
        left = track[at + 1];
      }
      left--;
      return track[at];
    },
  };
}

function writeNumber(value: number): string {
  return value < BASE ? DIGITS[value] : DIGITS[BASE + value % BASE] + writeNumber(value >> 5);
}

/** A pair is written as twice its input, plus one if a count of ticks follows. */
export function encodeTrack(track: Track): string {
  let text = "";
  for (let at = 0; at < track.length; at += 2) {
    const ticks = track[at + 1];
    text += writeNumber(track[at] * 2 + (ticks > 1 ? 1 : 0));
    if (ticks > 1) text += writeNumber(ticks - 2);
  }
  return text;
}

/** Reads what `encodeTrack` wrote, or throws a `ReplayError`. */
export function decodeTrack(text: string): Track {
  let at = 0;
  function readNumber(): number {
    for (let value = 0, weight = 1; weight <= MAX_TICKS; weight *= BASE) {
      if (at === text.length) throw new ReplayError(because.inputsCutShort());
      const digit = DIGITS.indexOf(text[at++]);
      if (digit < 0) throw new ReplayError(because.inputsDamaged({ at }));
      value += digit % BASE * weight;
      if (digit < BASE) return value;
    }
    throw new ReplayError(because.inputsTooLarge({ at }));
  }

  const track: Track = [];
  let total = 0;
  while (at < text.length) {
    const head = readNumber();
    const input = head >> 1;
    const ticks = head % 2 === 1 ? readNumber() + 2 : 1;
    if (input > MAX_INPUT) throw new ReplayError(because.unknownInput({ input }));
    total += ticks;
    if (total > MAX_TICKS) throw new ReplayError(because.replayTooLong());
    append(track, input, ticks);
  }
  return track;
}
