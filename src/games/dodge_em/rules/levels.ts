/** The four levels, and where their opponents start. */

import { below, type Random } from "../../../engine/random.ts";
import type { Level } from "./arena.ts";
import { BOTTOM, LEFT, RIGHT, TOP } from "./roadways.ts";

export const EVERY_TURN: readonly number[] = [TOP, RIGHT, BOTTOM, LEFT];

export const LEVELS: readonly Level[] = [
  { opponents: 1, chaseAt: [TOP, BOTTOM], fast: false },
  { opponents: 1, chaseAt: EVERY_TURN, fast: false },
  { opponents: 1, chaseAt: EVERY_TURN, fast: true },
  { opponents: 2, chaseAt: EVERY_TURN, fast: false },
];

/** Two different turns, neither of them the player's. */
export function drawStarts(random: Random): number[] {
  const free = [RIGHT, BOTTOM, LEFT];
  const [first] = free.splice(below(random, free.length), 1);
  return [first, free[below(random, free.length)]];
}
