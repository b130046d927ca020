/** Which runs a board takes, and the name under which its entries are kept. */

import { DAY_MS, dayOf, type Period, PERIODS } from "../../protocol/periods.ts";
import type { Contest } from "../modes.ts";

/** Fresh runs in the period that holds a moment, a daily challenge's runs, or all of one seed. */
export type Scope =
  | { readonly period: Period; readonly at: number }
  | { readonly daily: string }
  | { readonly seed: number };

/** The first moment of the period that holds `at`. */
export function periodStart(period: Period, at: number): number {
  const date = new Date(at);
  const daysIn = {
    all: Infinity,
    month: date.getUTCDate() - 1,
    week: (date.getUTCDay() + 6) % 7,
    day: 0,
  };
  return Math.max(0, (Math.floor(at / DAY_MS) - daysIn[period]) * DAY_MS);
}

function scopeName(scope: Scope): string {
  if ("daily" in scope) return `daily ${scope.daily}`;
  if ("seed" in scope) return `seed ${scope.seed}`;
  const { period, at } = scope;
  return period === "all" ? period : `${period} ${dayOf(periodStart(period, at))}`;
}

/** Such as `snake/single/1 week 2027-01-04`. */
export function boardName({ game, mode, revision }: Contest, scope: Scope): string {
  return `${game}/${mode}/${revision} ${scopeName(scope)}`;
}

/** The boards that take a run. Its origin is `fresh`, `race` or a daily challenge's day. */
export function boardsOf(run: Contest & { seed: number; origin: string; at: number }): string[] {
  const { seed, origin, at } = run;
  const scopes: Scope[] = [{ seed }];
  if (origin === "fresh") scopes.push(...PERIODS.map((period) => ({ period, at })));
  else if (origin !== "race") scopes.push({ daily: origin });
  return scopes.map((scope) => boardName(run, scope));
}
