/** The days on which a player took a daily challenge, and how many they are in a row. */

import { DAY_MS, dayOf } from "../../protocol/periods.ts";
import { challengeDay, type DatedRun } from "./scores.ts";

/** Any game counts, and so does a race against a run of that day's challenge. */
export function daysPlayed(runs: readonly DatedRun[]): Set<string> {
  return new Set(runs.flatMap((run) => challengeDay(run) ?? []));
}

/** A day that is not played yet does not break the streak until it is over. */
export function streak(runs: readonly DatedRun[], today: string): number {
  const days = daysPlayed(runs);
  const last = Date.parse(today) - (days.has(today) ? 0 : DAY_MS);
  let length = 0;
  while (days.has(dayOf(last - length * DAY_MS))) length++;
  return length;
}
