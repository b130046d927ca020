/** An input is the ship's move in one tick. Every device says it this way, so none is faster. */

import { IDLE, type Input } from "../../../engine/rules.ts";

/** In pixels a tick, on each axis. */
export const TOP_SPEED = 6;

const SPEEDS = 2 * TOP_SPEED + 1;

const INPUT_COUNT = SPEEDS * SPEEDS;

export function isMove(input: Input): boolean {
  return Number.isInteger(input) && input >= IDLE && input < INPUT_COUNT;
}

/** The input for a move of whole pixels, each within `TOP_SPEED`. No move gives `IDLE`. */
export function moveInput(dx: number, dy: number): Input {
  return (dx + SPEEDS) % SPEEDS + (dy + SPEEDS) % SPEEDS * SPEEDS;
}

function signed(digit: number): number {
  return digit > TOP_SPEED ? digit - SPEEDS : digit;
}

/** The pixels that an input moves the ship to the right. */
export function moveX(input: Input): number {
  return signed(input % SPEEDS);
}

/** The pixels that an input moves the ship down. */
export function moveY(input: Input): number {
  return signed(Math.floor(input / SPEEDS));
}
