/** The days on which a player took a daily challenge, and how many they are in a row. */

import { DAY_MS, dayOf } from "../../protocol/periods.ts";
import { findPlayer } from "./players.ts";
import { challengeDay, scoresOf } from "./scores.ts";
import { read, readAll, type Shape, write } from "./storage.ts";

/** A crash on a course leaves no run, so this is all that tells of it. */
interface Tries {
  readonly day: string;
  /** Before the first clear. */
  readonly crashes: number;
}

const SHAPE: Shape = { day: "string", crashes: "number" };

const triesKey = (owner: string, game: string, day: string): string =>
  `of.${owner}.tried.${game}.${day}`;

/** Nothing, if the player has not begun that day's course on this device. */
export function triesAt(owner: string, game: string, day: string): Tries | undefined {
  return read<Tries>(triesKey(owner, game, day), SHAPE);
}

/** Notes that a try at a day's course has begun, or has crashed. */
export function noteTry(owner: string, game: string, day: string, crashed = false): void {
  const before = triesAt(owner, game, day);
  if (before && !crashed) return;
  write(triesKey(owner, game, day), { day, crashes: (before?.crashes ?? 0) + Number(crashed) });
}

/** On this device. */
export function daysTried(owner: string): string[] {
  return readAll<Tries>(`of.${owner}.tried.`, SHAPE).map(({ day }) => day);
}

/** On any device. Any try in any game counts, and so does a race against one. */
export function daysPlayed(owner: string): Set<string> {
  const here = scoresOf(owner).flatMap((run) => challengeDay(run) ?? []);
  return new Set([...findPlayer(owner)?.days ?? [], ...here, ...daysTried(owner)]);
}

/** A day that is not played yet does not break the streak until it is over. */
export function streakOf(days: ReadonlySet<string>, today: string): number {
  const last = Date.parse(today) - (days.has(today) ? 0 : DAY_MS);
  let length = 0;
  while (days.has(dayOf(last - length * DAY_MS))) length++;
  return length;
}
