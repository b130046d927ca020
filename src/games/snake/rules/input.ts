/** A player's input for one tick: at most one turn, and whether `Y` or `H` is pressed. */

import type { Input } from "../../../engine/rules.ts";
import { type Heading, LEFT } from "./board.ts";

/** Added to a turn, or sent alone. */
export const ACTION: Input = 8;

/** What `headingOf` gives for an input with no turn. */
export const NO_TURN = -1;

/** The input that steers this way. */
export function turn(heading: Heading): Input {
  return heading + 1;
}

export function headingOf(input: Input): Heading {
  return input % ACTION - 1;
}

export function acts(input: Input): boolean {
  return input >= ACTION;
}

export function isInput(input: Input): boolean {
  return Number.isInteger(input) && input >= 0 && input < 2 * ACTION && headingOf(input) <= LEFT;
}
