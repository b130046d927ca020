/** The daily challenge: one seed for each game on each UTC day. */

import { scramble } from "./random.ts";

/** Whether the text is a real date, written `YYYY-MM-DD`. */
export function isDay(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const [year, month, day] = text.split("-").map(Number);
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const lengths = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  return day >= 1 && day <= (lengths[month - 1] ?? 0);
}

/** Days that each month's first lies past a multiple of seven, in a year that begins in March. */
const MONTH_SHIFTS = [6, 2, 1, 4, 6, 2, 4, 0, 3, 5, 1, 3];

/** From 0 for a Monday to 6 for a Sunday. */
export function weekdayOf(day: string): number {
  const [year, month, date] = day.split("-").map(Number);
  const years = year + 400 - (month < 3 ? 1 : 0);
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return (years + leapDays + MONTH_SHIFTS[month - 1] + date) % 7;
}

/** The seed that everyone plays on that day. It needs no server, so anyone can work it out. */
export function dailySeed(game: string, day: string): number {
  let seed = 0;
  for (const letter of `${game} ${day}`) seed = scramble(seed + letter.charCodeAt(0));
  return seed;
}
