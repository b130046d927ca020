/** How fast practice runs on this device. */

import { read, write } from "../data/storage.ts";

export const SPEEDS = [0.5, 0.75, 1];

export function practiceSpeed(): number {
  const speed = read<{ speed: number }>("practice", { speed: "number" })?.speed ?? 0;
  return SPEEDS.includes(speed) ? speed : 0.75;
}

export function choosePracticeSpeed(speed: number): void {
  write("practice", { speed });
}
