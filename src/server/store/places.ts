/** A run's place: digits that sort, as text, in the order of the boards. */

import type { Ranking, Result } from "../../engine/about.ts";

/** Scores are 32-bit integers, and may be negative. */
const TOP_SCORE = 2 ** 31;
const SCORE_DIGITS = 10;
const TICK_DIGITS = 6;
const NUMBER_DIGITS = 10;

/** What every place looks like. Digits alone sort alike in every collation. */
export const PLACE = new RegExp(`^\\d{${SCORE_DIGITS + TICK_DIGITS + NUMBER_DIGITS}}$`);

function digits(value: number, length: number): string {
  return String(value).padStart(length, "0");
}

/** The best is the least. Runs are numbered as they arrive, so no two share a place. */
export function placeOf(ranking: Ranking, { score, ticks }: Result, number: number): string {
  return digits(ranking === "quickest" ? score : TOP_SCORE - score, SCORE_DIGITS) +
    digits(ranking === "points-then-time" ? ticks : 0, TICK_DIGITS) +
    digits(number, NUMBER_DIGITS);
}

/** The same place for a run that has been given another number. */
export function renumbered(place: string, number: number): string {
  return resultAt(place) + digits(number, NUMBER_DIGITS);
}

/** The part of a place that two equal results share. */
export function resultAt(place: string): string {
  return place.slice(0, -NUMBER_DIGITS);
}

/** `numberAt` in SQL, for a column of places. */
export function numberIn(column: string): string {
  return `cast(substr(${column}, ${SCORE_DIGITS + TICK_DIGITS + 1}) as integer)`;
}

/** The number of the run in a place. */
export function numberAt(place: string): number {
  return Number(place.slice(-NUMBER_DIGITS));
}
