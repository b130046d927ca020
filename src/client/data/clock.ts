/** The time and the UTC day, by the server's clock where this device has ever seen it. */

import { dayOf } from "../../protocol/periods.ts";
import { announceChange, read, write } from "./storage.ts";

/** The server's answer may have been nearly this long on its way. */
const TOLERANCE_MS = 20_000;

const DAY_CHECK_MS = 1000;

interface Correction {
  /** Added to the device's clock. */
  readonly offset: number;
  /** The server's time when that was measured. */
  readonly at: number;
}

/** Milliseconds since 1970. */
export function now(): number {
  const correction = read<Correction>("clock", { offset: "number", at: "number" });
  const corrected = Date.now() + (correction?.offset ?? 0);
  // Time cannot have run backwards, so the device's clock has been put right since.
  return correction && corrected < correction.at - TOLERANCE_MS ? Date.now() : corrected;
}

/** The UTC day, as `YYYY-MM-DD`. Every screen renders again when it changes. */
export function today(): string {
  return dayOf(now());
}

/** Takes the moment that the server has just said it is. */
export function learnServerTime(moment: string): void {
  const at = Date.parse(moment);
  if (Math.abs(at - now()) > TOLERANCE_MS) write("clock", { offset: at - Date.now(), at });
}

/** Announces each new day. One long timer would miss it on a phone that slept. */
export function watchDay(): void {
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    announceChange();
  }, DAY_CHECK_MS);
}
