/** The letters of a course's drawing. Those that point are in the order up, right, down, left. */

export const START = "^>v<";
export const FRUIT = "#";
export const BLUE_FRUIT = "*";
export const BLOCK = "X";
export const CURRENTS = "urdl";
export const PLANK = "=";
export const CRABS = "NESW";

/** One for each pair. */
export const PORTALS = "ABC";

/** A key opens the gates that have its letter as a capital. */
export const KEYS = "kq";
export const GATES = "KQ";

/** What a plank leaves in play. No drawing has one. */
export const HOLE = "O";
