/** What the link previews of boards, runs, groups and the daily challenge say. */

import { formatScore, fullTitle } from "../../engine/about.ts";
import { type BoardAddress, scopeTitle } from "../../pages/boards/board_address.ts";
import type { BoardData } from "../../pages/boards/board_data.ts";
import { DAILY_TITLE, dailyBoards, type DailyData } from "../../pages/boards/daily.tsx";
import { groupBoards, type GroupData, headcount } from "../../pages/boards/group.tsx";
import type { Shown } from "../../pages/boards/run.tsx";
import type { Standings } from "../../pages/boards/standings.ts";
import { type GameList, type GameMode, slug } from "../../engine/modes.ts";
import type { Card } from "../previews/card.ts";

const CARD_ROWS = 5;

function rowsOf({ mode }: GameMode, standings?: Standings): Card["rows"] {
  return (standings?.entries ?? []).slice(0, CARD_ROWS)
    .map(({ rank, name, score }) => ({ rank, name, score: formatScore(mode.ranking, score) }));
}

export function boardCard(address: BoardAddress, { standings, groupName }: BoardData): Card {
  const title = fullTitle(address.game, address.mode);
  const rows = rowsOf(address, standings);
  return {
    poster: address.game.poster,
    kicker: `${groupName ? title : "Leaderboard"} · ${scopeTitle(address)}`,
    title: groupName ?? title,
    rows,
    footer: rows.length > 0 ? "Watch the best run, then race it" : "Set the first score",
  };
}

export function runCard({ game, mode }: GameMode, { name = "", score }: Shown): Card {
  return {
    poster: game.poster,
    kicker: fullTitle(game, mode),
    title: name,
    rows: [],
    headline: formatScore(mode.ranking, score),
    footer: "Watch this run, then race its ghost",
  };
}

/** It shows the game with the most players so far. */
export function dailyCard(games: GameList, { day, cards }: DailyData): Card {
  const [{ game, rows }] = dailyBoards(games, day)
    .map((address) => ({ ...address, rows: rowsOf(address, cards[slug(address)]) }))
    .sort((a, b) => b.rows.length - a.rows.length);
  return {
    poster: game.poster,
    kicker: `${game.title} · ${day}`,
    title: DAILY_TITLE,
    rows,
    footer: "The same start for everyone",
  };
}

/** It shows the group's busiest board. */
export function groupCard(games: GameList, data: GroupData): Card {
  const [address] = groupBoards(games, data);
  return {
    poster: address.game.poster,
    kicker: `${headcount(data.group)} · ${fullTitle(address.game, address.mode)}`,
    title: data.group.name,
    rows: rowsOf(address, data.cards[slug(address)]),
    footer: "One tap joins the group",
  };
}
