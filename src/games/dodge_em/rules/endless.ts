/** `endless`: the four levels over and over, faster each time round, until the lives are gone. */

import { createArena, NORMAL_SPEED } from "./arena.ts";
import { drawStarts, LEVELS } from "./levels.ts";
import { LIVES, type Mode } from "./match.ts";
import { CELL } from "./roadways.ts";

/** At twice this a car covers a cell a tick; any faster and it could skip a box. */
const TOP_SPEED = CELL / 2;

function speedAfter(clears: number): number {
  let speed = NORMAL_SPEED;
  for (let done = LEVELS.length; done <= clears && speed < TOP_SPEED; done += LEVELS.length) {
    speed += Math.round(speed / 10);
  }
  return Math.min(speed, TOP_SPEED);
}

export const endless: Mode = {
  players: 1,
  chances: LIVES,
  nextArena: ({ clears, random }) =>
    createArena(LEVELS[clears % LEVELS.length], drawStarts(random), speedAfter(clears)),
  outcome: ({ crashes, scores }) =>
    crashes === LIVES ? { score: scores[0], ending: "crashed" } : undefined,
};
