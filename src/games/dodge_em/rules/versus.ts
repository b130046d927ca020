/** `versus`: one player collects while the other hunts, and then they swap cars. */

import { createArena, type Level, NORMAL_SPEED } from "./arena.ts";
import { drawStarts } from "./levels.ts";
import { arenasPlayed, type Mode } from "./match.ts";

/** Each player drives the brown car three times. */
const ROUNDS = 6;

const DRIVEN_BY_HAND: Level = { opponents: 1, chaseAt: [], fast: false };

export const versus: Mode = {
  players: 2,
  chances: ROUNDS,
  nextArena(progress) {
    // The first of a pair of rounds draws from a copy, so both players meet the same start.
    const random = arenasPlayed(progress) % 2 === 0 ? { ...progress.random } : progress.random;
    return createArena(DRIVEN_BY_HAND, drawStarts(random), NORMAL_SPEED);
  },
  outcome(progress) {
    if (arenasPlayed(progress) < ROUNDS) return undefined;
    const [score, other] = progress.scores;
    if (score === other) return { score, ending: "tie", winner: null };
    return { score, ending: "won", winner: score > other ? 0 : 1 };
  },
};
