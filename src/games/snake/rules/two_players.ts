/** Two classic snakes on one board, against the clock and with no shield. */

import { pick } from "../../../engine/random.ts";
import { cellCount, distance, LEFT, RIGHT } from "./board.ts";
import { fencedBoard, inEachHalf, openFence } from "./fence.ts";
import { isFree, servings } from "./food.ts";
import type { Mode } from "./mode.ts";
import { single } from "./single.ts";
import type { State } from "./state.ts";

export const DUEL_SECONDS = 180;

/** Each snake's first foods lie within so many moves of it, and at least 2. */
const OWN_FOOD_MOVES = 5;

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

/** Each snake starts on its player's side, whether the screen is split across or down the middle. */
const first = revise(single[0], [[7, 16, RIGHT], [16, 7, LEFT]]);

const open = revise(single[1], [[4, 13, RIGHT], [12, 3, LEFT]]);

const second: Mode = {
  ...open,
  layout: { ...open.layout, obstacles: 1, portalPairs: 1 },
  foods: inEachHalf(open.layout, [...servings(2, 1), ...servings(1, 1, true)]),
  scatter: fencedBoard,
  eachSecond: openFence,
};

/** The foods go down in pairs: one near P1, and one at the same place as P2 sees the board. */
function serveEach(state: State): void {
  const { board, foods, snakes: [{ trail: [head] }] } = state;
  const last = cellCount(board) - 1;
  const near = Array.from({ length: last + 1 }, (_, cell) => cell).filter((cell) => {
    const moves = distance(board, head, cell);
    return moves >= 2 && moves <= OWN_FOOD_MOVES;
  });
  for (let at = 0; at < foods.length; at += 2) {
    const free = near.filter((cell) => isFree(state, cell) && isFree(state, last - cell));
    foods[at].cell = pick(state.random, free);
    foods[at + 1].cell = last - foods[at].cell;
  }
}

const third: Mode = {
  ...open,
  foods: [...servings(4, 1), ...servings(2, 1, true)],
  serve: serveEach,
};

/** Oldest revision first. */
export const twoPlayers: readonly Mode[] = [first, second, third];
