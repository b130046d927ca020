/** How many days running a player has taken a daily challenge. */

import type { Setup } from "../../engine/replay.ts";
import { DAY_MS, dayOf } from "../../protocol/periods.ts";

/** Any game keeps it alive. A day that is not played yet does not break it until it is over. */
export function streak(runs: readonly Pick<Setup, "origin">[], today: string): number {
  const days = new Set(runs.map(({ origin }) => origin.kind === "daily" && origin.day));
  const last = Date.parse(today) - (days.has(today) ? 0 : DAY_MS);
  let length = 0;
  while (days.has(dayOf(last - length * DAY_MS))) length++;
  return length;
}
