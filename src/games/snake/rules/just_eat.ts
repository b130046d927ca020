/** One minute on a board full of food of four values, with no portals. */

import { servings } from "./food.ts";
import type { Mode } from "./mode.ts";
import { single } from "./single.ts";

export const FEAST_SECONDS = 60;

const MOVE_TICKS = 8;

export const justEat: Mode = {
  ...single,
  portalPairs: 0,
  foods: [...servings(30, 1), ...servings(12, 2, true), ...servings(12, 3), ...servings(6, 5)],
  seconds: FEAST_SECONDS,
  moveTicks: () => MOVE_TICKS,
};
