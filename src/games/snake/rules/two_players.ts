/** Two classic snakes on one board, against the clock and with no shield. */

import { LEFT, RIGHT } from "./board.ts";
import type { Mode } from "./mode.ts";
import { single } from "./single.ts";
import type { State } from "./state.ts";

export const DUEL_SECONDS = 180;

function winner({ snakes: [first, second], ending }: State): number | null {
  if (ending === "heads" || ending === "both-crashed") return null;
  if (first.crash) return 1;
  if (second.crash) return 0;
  if (first.points === second.points) return null;
  return first.points > second.points ? 0 : 1;
}

function revise(classic: Mode, starts: Mode["starts"]): Mode {
  const figures = { ...classic.figures, seconds: DUEL_SECONDS };
  return { ...classic, starts, figures, act: undefined, winner };
}

/**
 * Oldest revision first. Each snake starts on its player's side, whether the screen is split
 * across or down the middle.
 */
export const twoPlayers: readonly Mode[] = [
  revise(single[0], [[7, 16, RIGHT], [16, 7, LEFT]]),
  revise(single[1], [[5, 12, RIGHT], [11, 4, LEFT]]),
];
