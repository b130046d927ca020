/** One minute on a board full of food of four values, with no portals. */

import { servings } from "./food.ts";
import type { Mode } from "./mode.ts";
import { single } from "./single.ts";
import type { Figures } from "./state.ts";

export const JUST_EAT_SECONDS = 60;

function revise(classic: Mode, foods: Mode["foods"], figures: Partial<Figures>): Mode {
  return {
    ...classic,
    layout: { ...classic.layout, portalPairs: 0 },
    foods,
    figures: { ...classic.figures, pointsPerSpeed: null, seconds: JUST_EAT_SECONDS, ...figures },
  };
}

/** Oldest revision first. */
export const justEat: readonly Mode[] = [
  revise(
    single[0],
    [...servings(30, 1), ...servings(12, 2, true), ...servings(12, 3), ...servings(6, 5)],
    { firstMoveTicks: 8 },
  ),
  revise(
    single[1],
    [...servings(15, 1), ...servings(6, 2, true), ...servings(6, 3), ...servings(3, 5)],
    { firstMoveTicks: 13, fullLength: 12 },
  ),
];
