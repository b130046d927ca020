/** Classic snake, which speeds up as it scores. */

import { cellAt, RIGHT } from "./board.ts";
import { classicMoves } from "./classic.ts";
import { servings } from "./food.ts";
import type { Mode } from "./mode.ts";
import { raiseShield } from "./shield.ts";

const FIRST_MOVE_TICKS = 9;
const FASTEST_MOVE_TICKS = 4;

/** A move takes one tick fewer for each so many points. */
export const POINTS_PER_SPEED = 5;

export const single: Mode = {
  starts: [{ head: cellAt(8, 16), heading: RIGHT }],
  portalPairs: 3,
  wraps: false,
  foods: [...servings(3, 1), ...servings(2, 1, true)],
  moveTicks: ({ points }) =>
    Math.max(FASTEST_MOVE_TICKS, FIRST_MOVE_TICKS - Math.floor(points / POINTS_PER_SPEED)),
  act: raiseShield,
  move: classicMoves,
};
