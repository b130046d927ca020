/** The days on which a player took a daily challenge, and how many they are in a row. */

import { DAY_MS, dayOf } from "../../protocol/periods.ts";
import { findPlayer } from "./players.ts";
import { challengeDay, scoresOf } from "./scores.ts";

/** On any device. Any game counts, and so does a race against a run of that day's challenge. */
export function daysPlayed(owner: string): Set<string> {
  const here = scoresOf(owner).flatMap((run) => challengeDay(run) ?? []);
  return new Set([...findPlayer(owner)?.days ?? [], ...here]);
}

/** A day that is not played yet does not break the streak until it is over. */
export function streakOf(days: ReadonlySet<string>, today: string): number {
  const last = Date.parse(today) - (days.has(today) ? 0 : DAY_MS);
  let length = 0;
  while (days.has(dayOf(last - length * DAY_MS))) length++;
  return length;
}
