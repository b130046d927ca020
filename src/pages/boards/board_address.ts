/** Which board an address means, and the address of a board. */

import { fullTitle } from "../../engine/about.ts";
import { isDay } from "../../engine/daily.ts";
import { type Period, PERIODS } from "../../protocol/periods.ts";
import { formatDate, formatDay } from "../../words/intl.ts";
import * as addresses from "../addresses.ts";
import { dailyNumber } from "../daily_number.ts";
import {
  COURSE_MODE,
  dailyMode,
  findMode,
  type GameList,
  type GameMode,
  newestRevision,
  slug,
} from "../../engine/modes.ts";
import { say } from "./words.ts";

/** All but `view` and `follow` are the API's own parameters. */
export interface BoardAddress extends GameMode {
  /** Left out for all time. */
  readonly period?: Exclude<Period, "all">;
  readonly daily?: string;
  /** In the mode `course`, a course's id, unless the board is a day's. */
  readonly course?: string;
  readonly group?: string;
  /** A group's runs from before its contest count too. */
  readonly older?: true;
  readonly revision?: string;
  readonly cursor?: string;
  readonly view?: "big";
  /** A group's big screen shows whichever board the group is playing. */
  readonly follow?: true;
}

export function periodTitle(period: Period): string {
  return say.period({ period });
}

/** Whether a group's page or board is asked for with the scores from before its contest. */
export function parseOlder(query: URLSearchParams): true | undefined {
  return query.get("older") === "true" || undefined;
}

/** Nothing, if there is no such board. Parameters that chat apps add are dropped. */
export function parseBoardAddress(
  games: GameList,
  [game, mode]: readonly (string | undefined)[],
  query: URLSearchParams,
): BoardAddress | undefined {
  const get = (name: string): string | undefined => query.get(name) || undefined;
  const gameMode = findMode(games, { game, mode });
  const period = PERIODS.find((known) => known === (get("period") ?? "all"));
  const daily = get("daily");
  if (!gameMode?.mode.ranking || !period) return undefined;
  const isCourse = gameMode.mode === COURSE_MODE;
  const hasDailies = isCourse || gameMode.mode === gameMode.game.modes[0];
  if (daily && !(isDay(daily) && hasDailies)) return undefined;
  const course = isCourse && !daily ? get("course") : undefined;
  if (isCourse && !daily && !course) return undefined;
  const group = get("group");
  const view = get("view") === "big" ? "big" : undefined;
  return {
    ...gameMode,
    period: period === "all" || daily || course ? undefined : period,
    daily,
    course,
    group,
    older: group ? parseOlder(query) : undefined,
    revision: get("revision"),
    cursor: get("cursor"),
    view,
    follow: group && view && get("follow") === "true" ? true : undefined,
  };
}

/** The parameters that choose a board's rows. */
export function boardQuery(address: BoardAddress): object {
  const { period, daily, course, group, older, revision } = address;
  return { period, daily, course, group, older, revision };
}

export function boardPath(address: BoardAddress): string {
  const { cursor, view, follow } = address;
  return addresses.board(slug(address), { ...boardQuery(address), cursor, view, follow });
}

/** The first page of the same board, with these changes. */
export function boardLink(address: BoardAddress, change: Partial<BoardAddress> = {}): string {
  return boardPath({
    ...address,
    cursor: undefined,
    view: undefined,
    follow: undefined,
    ...change,
  });
}

export function groupPath(code: string, older?: true): string {
  return addresses.group(code, { older });
}

/** Where to play for a place on this board. A past day's seed leads to a fresh run. */
export function playPath(address: BoardAddress, today: string): string {
  if (address.course) return addresses.course(address.course, { group: address.group });
  const past = address.mode === COURSE_MODE ? address.daily : undefined;
  return addresses.play(slug(address), { daily: address.daily === today ? "" : past });
}

/** The same board for that day's challenge. Only a past day can have had a seeded one. */
export function onDay(address: BoardAddress, daily: string, today: string): BoardAddress {
  const mode = daily < today ? address.mode : dailyMode(address.game).mode;
  // With no revision, each day opens on the rules that were played then.
  return { ...address, mode, daily, revision: undefined };
}

/** When a group's contest began, such as `31 Jan 2027, 09:30 UTC`. */
export function startTitle(since: string): string {
  const format = { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" } as const;
  return say.timeInUtc({ time: formatDate(new Date(since), format) });
}

/** Which of a group's runs count, if it has a contest. */
export function contestTitle(since: string, older?: true): string {
  const start = startTitle(since);
  return older ? say.withRunsFromBefore({ start }) : say.runsSince({ start });
}

/** Whether a revision of the mode's rules has been replaced. */
export function isEarlier({ mode }: GameMode, revision: number | string | undefined): boolean {
  return Number(revision) < newestRevision(mode);
}

/** What a revision is called. Its number is said only where there are several earlier ones. */
export function rulesTitle({ mode }: GameMode, revision: number): string {
  const newest = newestRevision(mode);
  if (revision >= newest) return say.newestRules();
  return newest > 2 ? say.numberedEarlierRules({ revision }) : say.earlierRules();
}

/** What only the server knows of a board. */
interface BoardFacts {
  readonly since?: string | null;
  readonly standings?: { readonly revision: number };
}

/** Such as `This week · Earlier rules` or `Daily #396, 2027-01-31`. */
export function scopeTitle(address: BoardAddress, { since, standings }: BoardFacts = {}): string {
  const { period, daily, older } = address;
  const revision = standings?.revision ?? Number(address.revision);
  const parts: string[] = [];
  // Before the first numbered day there is only the date.
  if (daily) {
    parts.push(
      dailyNumber(daily) > 0
        ? say.dailyOfDay({ number: dailyNumber(daily), day: formatDay(daily) })
        : formatDay(daily),
    );
  } else if (period || !since) parts.push(periodTitle(period ?? "all"));
  if (since) parts.push(contestTitle(since, older));
  if (isEarlier(address, revision)) parts.push(rulesTitle(address, revision));
  return parts.join(" · ");
}

export function boardTitle(address: BoardAddress, groupName?: string): string {
  const { game, mode, period, daily } = address;
  const title = say.leaderboardOf({ game: fullTitle(game, mode) });
  return [title, groupName, (period || daily) && scopeTitle(address)].filter(Boolean).join(" · ");
}
