/** Which runs a board takes, and the name under which its entries are kept. */

import { DAY_MS, dayOf, type Period, PERIODS } from "../../protocol/periods.ts";
import type { ModeRevision } from "../modes.ts";

/** Fresh runs in the period that holds a moment, a daily challenge's runs, or all of one seed. */
export type Scope =
  | { readonly period: Period; readonly at: number }
  | { readonly daily: string }
  | { readonly seed: number };

/** The first moment of the period that holds `at`. */
function periodStart(period: Period, at: number): number {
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
export function boardName({ game, mode, revision }: ModeRevision, scope: Scope): string {
  return `${game}/${mode}/${revision} ${scopeName(scope)}`;
}

/** The first moment at which a run may have arrived, to count in the scope. */
export function scopeStart(scope: Scope): number {
  return "period" in scope ? periodStart(scope.period, scope.at) : 0;
}

/** What decides a run's boards. Its origin is `fresh`, `race` or a daily challenge's day. */
type Arrival = ModeRevision & { seed: number; origin: string; at: number };

/** The scope in which a run is first of all compared. */
export function mainScope({ seed, origin, at }: Arrival): Scope {
  if (origin === "fresh") return { period: "all", at };
  return origin === "race" ? { seed } : { daily: origin };
}

/** Every scope that takes a run. */
export function scopesOf({ seed, origin, at }: Arrival): Scope[] {
  if (origin === "fresh") return [{ seed }, ...PERIODS.map((period) => ({ period, at }))];
  return origin === "race" ? [{ seed }] : [{ seed }, { daily: origin }];
}

/** The names of the boards that take a run. */
export function boardsOf(run: Arrival): string[] {
  return scopesOf(run).map((scope) => boardName(run, scope));
}
