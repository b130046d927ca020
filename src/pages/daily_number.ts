/** The daily challenges are numbered, so that a pasted result says which it was. */

import { DAY_MS } from "../protocol/periods.ts";

const FIRST_DAY = "2026-01-01";

export function dailyNumber(day: string): number {
  return 1 + (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS;
}
