/** A course's medals, which all follow from the ace's time. */

import { type Medal, MEDALS } from "../medals.ts";

/** In hundredths of the ace's time. Any clear earns bronze. */
const PERCENTS: Readonly<Record<Medal, number>> = {
  bronze: Infinity,
  silver: 150,
  gold: 115,
  ace: 100,
};

/** The most ticks that earn the medal. */
export function medalTicks(ace: number, medal: Medal): number {
  return Math.floor(ace * PERCENTS[medal] / 100);
}

/** The medal of a clear in so many ticks. */
export function courseMedal(ace: number, ticks: number): Medal {
  return MEDALS.filter((medal) => ticks <= medalTicks(ace, medal)).pop() ?? "bronze";
}

/** The easiest medal that a clear in so many ticks does not earn. */
export function nextCourseMedal(ace: number, ticks: number): Medal | undefined {
  return MEDALS.find((medal) => ticks > medalTicks(ace, medal));
}
