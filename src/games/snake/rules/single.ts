/** Classic snake, which speeds up as it scores. */

import { RIGHT } from "./board.ts";
import { classicMoves } from "./classic.ts";
import { servings } from "./food.ts";
import type { Mode } from "./mode.ts";
import { raiseShield } from "./shield.ts";

const first: Mode = {
  starts: [[8, 16, RIGHT]],
  layout: { side: 24, obstacles: 5, portalPairs: 3 },
  wraps: false,
  foods: [...servings(3, 1), ...servings(2, 1, true)],
  figures: {
    firstMoveTicks: 9,
    fastestMoveTicks: 4,
    pointsPerSpeed: 5,
    boostSpeed: 2,
    graceTicks: 0,
    fullLength: null,
    seconds: null,
  },
  act: raiseShield,
  move: classicMoves,
};

const second: Mode = {
  ...first,
  starts: [[7, 9, RIGHT]],
  layout: { side: 17, obstacles: 3, portalPairs: 2 },
  foods: [...servings(3, 1), ...servings(1, 1, true)],
  figures: {
    ...first.figures,
    firstMoveTicks: 13,
    fastestMoveTicks: 5,
    pointsPerSpeed: 12,
    boostSpeed: 1.25,
    graceTicks: 8,
  },
};

/** Oldest revision first. */
export const single: readonly Mode[] = [first, second];
