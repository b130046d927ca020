/** Two classic snakes on one board, against the clock and with no shield. */

import { cellAt, LEFT, RIGHT } from "./board.ts";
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

export const twoPlayers: Mode = {
  ...single,
  // Each starts on its player's side, whether the screen is split across or down the middle.
  starts: [{ head: cellAt(7, 16), heading: RIGHT }, { head: cellAt(16, 7), heading: LEFT }],
  seconds: DUEL_SECONDS,
  act: undefined,
  winner,
};
