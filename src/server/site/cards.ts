/** What the link previews say. */

import { formatScore, fullTitle } from "../../engine/about.ts";
import { type BoardAddress, contestTitle, scopeTitle } from "../../pages/boards/board_address.ts";
import type { BoardData } from "../../pages/boards/board_data.ts";
import { DAILY_TITLE, dailyBoards, type DailyData } from "../../pages/boards/daily.tsx";
import { groupBoards, type GroupData, headcount } from "../../pages/boards/group.tsx";
import type { Shown } from "../../pages/boards/run.tsx";
import type { Standings } from "../../pages/boards/standings.ts";
import { type GameList, type GameMode, slug } from "../../engine/modes.ts";
import { medalFor } from "../../engine/medals.ts";
import { dailyNumber } from "../../pages/daily_number.ts";
import type { Page } from "../../pages/document.tsx";
import type { Card } from "../previews/card.ts";

const CARD_ROWS = 5;

/** A page that an address has led to. */
export interface Found {
  /** The page's own address, with nothing that does not belong to it. */
  readonly path: string;
  readonly page: Page;
  /** Left out for a page that nobody shares. */
  readonly card?: Card;
}

function rowsOf({ mode }: GameMode, standings?: Standings): Card["rows"] {
  if (!standings) return [];
  return standings.entries.slice(0, CARD_ROWS).map(({ rank, name, score, medal }) => ({
    rank,
    name,
    score: formatScore(mode.ranking, score),
    medal,
  }));
}

/** A board's leaders. */
export function boardCard(address: BoardAddress, { standings, groupName, since }: BoardData): Card {
  const title = fullTitle(address.game, address.mode);
  const rows = rowsOf(address, standings);
  // A contest's date is too long for the kicker, and "All time" would belie it.
  const allTime = !address.period && !address.daily;
  const scope = since && allTime ? "Contest" : scopeTitle(address, { standings });
  const invitation = rows.length > 0 ? "Watch the best run, then race it" : "Set the first score";
  return {
    poster: address.game.poster,
    kicker: `${groupName ? title : "Leaderboard"} · ${scope}`,
    title: groupName ?? title,
    rows,
    footer: since ? contestTitle(since, address.older) : invitation,
  };
}

/** A run's player, score and medal. */
export function runCard({ game, mode }: GameMode, run: Shown): Card {
  const { name = "", score } = run;
  return {
    poster: game.poster,
    kicker: fullTitle(game, mode),
    title: name,
    rows: [],
    headline: formatScore(mode.ranking, score),
    medal: medalFor(mode, run.revision, run),
    button: "Beat this run",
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
    kicker: `${game.title} · Daily #${dailyNumber(day)}`,
    title: DAILY_TITLE,
    rows,
    footer: "The same start for everyone",
  };
}

/** It shows the group's busiest board. */
export function groupCard(games: GameList, data: GroupData): Card {
  const [address] = groupBoards(games, data);
  const { since, closed } = data.group;
  const invitation = closed ? "The group takes no new members" : "One tap joins the group";
  return {
    poster: address.game.poster,
    kicker: `${headcount(data.group)} · ${fullTitle(address.game, address.mode)}`,
    title: data.group.name,
    rows: rowsOf(address, data.cards[slug(address)]),
    footer: since ? contestTitle(since, data.older) : invitation,
  };
}

const NO_ACCOUNT = "Plays in your browser, with no account";

function titlesOf(games: GameList): string {
  return games.map(({ about }) => about.title).join(" · ");
}

/** The arcade as a whole. */
export function homeCard(games: GameList): Card {
  return {
    poster: games[0].about.poster,
    kicker: titlesOf(games),
    title: "A pocket arcade for",
    rows: [],
    headline: "One thumb",
    button: "Play now",
    footer: NO_ACCOUNT,
  };
}

function playTitle(query: URLSearchParams): string {
  if (query.has("race")) return "Race a ghost";
  if (query.has("daily")) return DAILY_TITLE;
  return query.has("practice") ? "Practice" : "Your turn";
}

/** A game, and what the link's query opens in it. */
export function playCard({ game, mode }: GameMode, query: URLSearchParams): Card {
  return {
    poster: game.poster,
    kicker: game.modes.length > 1 ? mode.title : "",
    title: playTitle(query),
    rows: [],
    headline: game.title,
    button: "Play now",
    footer: NO_ACCOUNT,
  };
}

/** The replay is in the link's fragment, which no server sees. */
export function watchCard(games: GameList): Card {
  const words = { title: "Someone sent you", headline: "A replay", button: "Watch it" };
  return { ...homeCard(games), ...words, footer: "Watch this run, then race its ghost" };
}

/** With a code, it shows that to type on another phone. */
export function roomCard(games: GameList, code?: string): Card {
  const words = code
    ? { title: "Join our room", headline: code, button: "Join" }
    : { title: "Play with friends", headline: "Live", button: "Make a room" };
  return { ...homeCard(games), ...words, footer: "The same game, at the same moment" };
}
