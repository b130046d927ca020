/** `classic`: four levels on three lives. */

import { createArena, NORMAL_SPEED } from "./arena.ts";
import { drawStarts, LEVELS } from "./levels.ts";
import { LIVES, type Mode } from "./match.ts";

export const classic: Mode = {
  players: 1,
  chances: LIVES,
  lastLevel: LEVELS.length,
  nextArena: ({ clears, random }) => createArena(LEVELS[clears], drawStarts(random), NORMAL_SPEED),
  outcome({ clears, crashes, scores }) {
    const score = scores[0];
    if (crashes === LIVES) return { score, ending: "crashed" };
    if (clears < LEVELS.length) return undefined;
    return crashes === 0 ? { score, ending: "won", badge: "no-crash" } : { score, ending: "won" };
  },
};
