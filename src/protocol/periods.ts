/** The stretches of time that boards cover. All are UTC, and weeks start on Monday. */

export const PERIODS = ["all", "month", "week", "day"] as const;

export type Period = typeof PERIODS[number];

export const DAY_MS = 24 * 60 * 60 * 1000;

/** A daily challenge takes runs until this many days after its own. */
export const DAILY_OPEN_DAYS = 7;

/** The UTC day of a moment, as `YYYY-MM-DD`. */
export function dayOf(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}

/** The earliest day whose challenge still takes runs. */
export function firstOpenDay(now: number): string {
  return dayOf(now - DAILY_OPEN_DAYS * DAY_MS);
}
