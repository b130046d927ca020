/** Which board an address means, and the address of a board. */

import { fullTitle } from "../../engine/about.ts";
import { isDay } from "../../engine/daily.ts";
import { type Period, PERIODS } from "../../protocol/periods.ts";
import { withQuery } from "./read.ts";
import { findMode, type GameList, type GameMode, slug } from "../../engine/modes.ts";

/** All but `view` are the API's own parameters. */
export interface BoardAddress extends GameMode {
  /** Left out for all time. */
  readonly period?: Exclude<Period, "all">;
  readonly daily?: string;
  readonly group?: string;
  readonly revision?: string;
  readonly cursor?: string;
  readonly view?: "big";
}

export const PERIOD_TITLES: Record<Period, string> = {
  all: "All time",
  month: "This month",
  week: "This week",
  day: "Today",
};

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
  if (daily && !(isDay(daily) && gameMode.mode === gameMode.game.modes[0])) return undefined;
  return {
    ...gameMode,
    period: period === "all" || daily ? undefined : period,
    daily,
    group: get("group"),
    revision: get("revision"),
    cursor: get("cursor"),
    view: get("view") === "big" ? "big" : undefined,
  };
}

/** The parameters that choose a board's rows. */
export function boardQuery({ period, daily, group, revision }: BoardAddress): object {
  return { period, daily, group, revision };
}

export function boardPath(address: BoardAddress): string {
  const { cursor, view } = address;
  return withQuery(`/board/${slug(address)}`, { ...boardQuery(address), cursor, view });
}

/** The first page of the same board, with these changes. */
export function boardLink(address: BoardAddress, change: Partial<BoardAddress> = {}): string {
  return boardPath({ ...address, cursor: undefined, view: undefined, ...change });
}

export function groupPath(code: string): string {
  return `/group/${encodeURIComponent(code)}`;
}

/** Where to play for a place on this board. A past day's leads to a fresh run. */
export function playPath(address: BoardAddress, today: string): string {
  return `/play/${slug(address)}${address.daily === today ? "?daily" : ""}`;
}

/** Such as `This week` or `Challenge of 2027-01-31`. */
export function scopeTitle({ period, daily, revision }: BoardAddress): string {
  const time = daily ? `Challenge of ${daily}` : PERIOD_TITLES[period ?? "all"];
  return revision ? `${time}, rules ${revision}` : time;
}

export function boardTitle(address: BoardAddress, groupName?: string): string {
  const { game, mode, period, daily } = address;
  const title = `${fullTitle(game, mode)} leaderboard`;
  return [title, groupName, (period || daily) && scopeTitle(address)].filter(Boolean).join(" · ");
}
