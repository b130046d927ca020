/** How fast the snake goes. A dash gathers speed on a straight, and a turn of its own sheds it. */

import type { State } from "./state.ts";

/** Multiples of the usual speed. These fractions add up exactly in every engine. */
const DASH_SPEED = 1.5;
export const TOP_SPEED = 2.5;
const GAIN_A_TICK = 1 / 64;

/** After a blue fruit the snake goes at least this fast for so many moves, dash or no dash. */
const RUSH_SPEED = 2;
export const RUSH_MOVES = 6;

function leastSpeed({ rush, dashing }: State): number {
  if (rush > 0) return RUSH_SPEED;
  return dashing ? DASH_SPEED : 1;
}

function setSpeed(state: State, speed: number): void {
  state.figures.boostSpeed = speed;
  state.snakes[0].boost = Number(speed > 1);
}

/** Sets the speed for one tick. */
export function gatherSpeed(state: State): void {
  const gathered = state.dashing ? Math.min(TOP_SPEED, state.figures.boostSpeed + GAIN_A_TICK) : 0;
  setSpeed(state, Math.max(leastSpeed(state), gathered));
}

/** Sets the speed after a move, which may have been a turn of the snake's own. */
export function keepSpeed(state: State, turned: boolean): void {
  setSpeed(state, turned ? leastSpeed(state) : state.figures.boostSpeed);
}
