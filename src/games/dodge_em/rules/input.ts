/** One tick's input: at most one press of a direction, plus whether double speed is on. */

import type { Input } from "../../../engine/rules.ts";

/** The presses, by the way they point on the screen. Each points outward at the side before it. */
export const PRESS = { up: 1, right: 2, down: 3, left: 4 } as const;

/** Added to a press, or to none, for double speed. */
export const FAST = 8;

/** Whether the number is an input of this game. */
export function accepts(input: Input): boolean {
  return Number.isInteger(input) && input >= 0 && input < 2 * FAST && pressOf(input) <= PRESS.left;
}

/** One of `PRESS`, or 0. */
export function pressOf(input: Input): number {
  return input % FAST;
}

/** The press that moves a car inward (a positive shift) or outward at a side's turn. */
export function pressFor(side: number, shift: number): number {
  return (shift > 0 ? side + 2 : side) % 4 + 1;
}

/** What a press does at a side's turn: 1 is inward, -1 outward, and 0 along the roadway. */
export function shiftOf(side: number, press: number): number {
  if (press === pressFor(side, 1)) return 1;
  return press === pressFor(side, -1) ? -1 : 0;
}
