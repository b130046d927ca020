/** Loads all that a board's page shows. */

import {
  COURSE_MODE,
  dailyMode,
  findMode,
  firstMode,
  type GameList,
  slug,
} from "../../engine/modes.ts";
import type { Group, Highscores } from "../../protocol/answers.ts";
import * as addresses from "../addresses.ts";
import { type BoardAddress, boardPath, boardQuery } from "./board_address.ts";
import { type LeagueData, loadLeague } from "./league.tsx";
import type { Read } from "./read.ts";
import { loadStandings, type Standings } from "./standings.ts";

/** The first page is short, so that the viewer's own neighbours are close under it. */
const FIRST_PAGE_ROWS = 10;
const LONG_PAGE_ROWS = 30;

/** A big screen goes through the largest group, or as many of the public, in the API's longest pages. */
const BIG_SCREEN_ROWS = 500;
const API_PAGE_ROWS = 100;

/** The one board that highscores.txt belongs to. */
const IMPORTS_MODE = "dodge-em/classic";

export interface BoardData {
  readonly standings: Standings;
  readonly groupName?: string;
  /** The group takes no newcomers. */
  readonly closed?: boolean;
  /** When the group's contest began. */
  readonly since?: string | null;
  /** Whose rows these are, on a big screen that follows what its group plays. */
  readonly playing?: Group["playing"];
  /** That day also had a seeded challenge, which has a board of its own. */
  readonly seeded?: boolean;
  /** On a group's big screen. */
  readonly league?: LeagueData;
  /** Those of the ten best scores that came from highscores.txt. */
  readonly imported?: Highscores["scores"];
}

/** The board on show: the address's own, or the one that its group is playing. */
export function shownBoard(
  games: GameList,
  address: BoardAddress,
  playing: BoardData["playing"],
): BoardAddress {
  const found = playing && findMode(games, playing);
  if (!found) return address;
  const { game, mode } = playing.daily ? dailyMode(found.game) : found;
  return { ...address, game, mode, daily: playing.daily ?? undefined, revision: undefined };
}

interface BoardRequest {
  readonly address: BoardAddress;
  readonly today: string;
  /** The viewer's player id. */
  readonly viewer?: string;
}

async function loadEveryone(read: Read, address: BoardAddress): Promise<Standings> {
  const request = { query: boardQuery(address), limit: API_PAGE_ROWS };
  let all = await loadStandings(read, address, { ...request, cursor: address.cursor });
  while (all.next && all.entries.length < BIG_SCREEN_ROWS) {
    const page = await loadStandings(read, address, { ...request, cursor: all.next });
    all = { ...page, entries: [...all.entries, ...page.entries] };
  }
  return all;
}

async function hadSeededDaily(read: Read, address: BoardAddress, today: string): Promise<boolean> {
  const { game, mode, daily = today } = address;
  if (mode !== COURSE_MODE || daily >= today) return false;
  const request = { query: { ...boardQuery(address), revision: undefined }, limit: 1 };
  return (await loadStandings(read, firstMode(game), request)).entries.length > 0;
}

export async function loadBoard(
  read: Read,
  games: GameList,
  { address, today, viewer }: BoardRequest,
): Promise<BoardData> {
  const { cursor, view, follow, group: code } = address;
  const group = code ? await read<Group>(`/groups/${encodeURIComponent(code)}`) : undefined;
  const latest = follow ? group?.playing : undefined;
  // A group that played yesterday's challenge last has today's to play next.
  const playing = latest && { ...latest, daily: latest.daily && today };
  const shown = shownBoard(games, address, playing);
  const limit = cursor ? LONG_PAGE_ROWS : FIRST_PAGE_ROWS;
  const [standings, seeded, league, best] = await Promise.all([
    view
      ? loadEveryone(read, shown)
      : loadStandings(read, shown, { query: boardQuery(shown), limit, cursor, viewer }),
    hadSeededDaily(read, shown, today),
    view && group && loadLeague(read, group),
    boardPath(address) === addresses.board(IMPORTS_MODE)
      ? read<Highscores>(`/highscores/${slug(address)}`)
      : undefined,
  ]);
  const imported = best?.scores.filter(({ run }) => !run);
  const { name: groupName, closed, since } = group ?? {};
  return { standings, groupName, closed, since, playing, seeded, league, imported };
}
