/** Who has won how many games of a two-player mode, in this sitting. */

import { read, remove, write } from "../data/storage.ts";
import type { Plan } from "./plan.ts";

/** After so long with no game, the next begins a new tally. */
const SITTING_MS = 3 * 60 * 60 * 1000;

export interface Tally {
  readonly wins: readonly number[];
  readonly ties: number;
  readonly at: number;
}

const keyOf = ({ game, mode, house }: Plan): string =>
  `tally.${game.id}.${mode.id}.${house?.skill ?? "friend"}`;

export function tallyOf(plan: Plan): Tally {
  const tally = read<Tally>(keyOf(plan), { wins: "object", ties: "number", at: "number" });
  return tally && Date.now() - tally.at < SITTING_MS ? tally : { wins: [0, 0], ties: 0, at: 0 };
}

/** With no winner, the game was a tie. */
export function addToTally(plan: Plan, winner?: number | null): void {
  const { wins, ties } = tallyOf(plan);
  write(keyOf(plan), {
    wins: wins.map((count, seat) => seat === winner ? count + 1 : count),
    ties: typeof winner === "number" ? ties : ties + 1,
    at: Date.now(),
  });
}

export function clearTally(plan: Plan): void {
  remove(keyOf(plan));
}
