/** How fast practice runs on this device. */

import { read, write } from "../data/storage.ts";

/** Each speed, and how it is written. */
export const SPEEDS = new Map([[0.5, "½ speed"], [0.75, "¾ speed"], [1, "Full speed"]]);

export function practiceSpeed(): number {
  const speed = read<{ speed: number }>("practice", { speed: "number" })?.speed ?? 0;
  return SPEEDS.has(speed) ? speed : 0.75;
}

export function choosePracticeSpeed(speed: number): void {
  write("practice", { speed });
}
