/** The stretches of time that boards cover. All are UTC, and weeks start on Monday. */

export const PERIODS = ["all", "month", "week", "day"] as const;

export type Period = typeof PERIODS[number];

export const DAY_MS = 24 * 60 * 60 * 1000;

/** A daily challenge takes runs until this many days after its own. */
export const DAILY_OPEN_DAYS = 7;

/** One request tells the server of at most so many days that a player tried. */
export const MAX_DAYS_SENT = 100;

/** The UTC day of a moment, as `YYYY-MM-DD`. */
export function dayOf(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}

/** That many days later, or earlier. */
export function addDays(day: string, count: number): string {
  return dayOf(Date.parse(day) + count * DAY_MS);
}

/** The Monday of a day's week. */
export function weekOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** A league's week counts this many of each member's best days. */
export const LEAGUE_DAYS = 5;

/** A league's week closes a day after its end, for phones that were offline. */
export function closingOf(week: string): number {
  return Date.parse(addDays(week, 8));
}

/** The earliest week whose league still takes runs. */
export function firstOpenWeek(now: number): string {
  return weekOf(dayOf(now - DAY_MS));
}

/** The earliest day whose challenge still takes runs. */
export function firstOpenDay(now: number): string {
  return dayOf(now - DAILY_OPEN_DAYS * DAY_MS);
}
