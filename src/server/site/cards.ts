/** What the link previews say. */

import { formatScore, fullTitle } from "../../engine/about.ts";
import { type BoardAddress, contestTitle, scopeTitle } from "../../pages/boards/board_address.ts";
import type { BoardData } from "../../pages/boards/board_data.ts";
import { dailyBoards, type DailyData } from "../../pages/boards/daily.tsx";
import { groupBoards, type GroupData, headcount } from "../../pages/boards/group.tsx";
import { medalOfRun, type RunData } from "../../pages/boards/run.tsx";
import type { Standings } from "../../pages/boards/standings.ts";
import { type GameList, type GameMode, slug } from "../../engine/modes.ts";
import { decodeReplay } from "../../engine/replay.ts";
import { say as common } from "../../engine/words.ts";
import { say as boards } from "../../pages/boards/words.ts";
import { dailyNumber } from "../../pages/daily_number.ts";
import type { Page } from "../../pages/document.tsx";
import type { Card } from "../previews/card.ts";
import { dayCourse } from "../store/house_courses.ts";
import { coursePoster } from "./course_pictures.ts";
import { say } from "./words.ts";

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
  const scope = since && allTime ? say.contest() : scopeTitle(address, { standings });
  const invitation = rows.length > 0 ? say.watchBestRunThenRace() : say.setFirstScore();
  return {
    poster: address.game.poster,
    kicker: `${groupName ? title : say.leaderboard()} · ${scope}`,
    title: groupName ?? title,
    rows,
    footer: since ? contestTitle(since, address.older) : invitation,
  };
}

/** A run's player, score and medal. */
export function runCard(gameMode: GameMode, data: RunData): Card {
  const { game, mode } = gameMode;
  const { name = "", score, replay } = data.run;
  const { course } = decodeReplay(replay);
  return {
    poster: course ? coursePoster(game.id, course) : game.poster,
    kicker: fullTitle(game, mode),
    title: name,
    rows: [],
    headline: formatScore(mode.ranking, score),
    medal: medalOfRun(gameMode, data),
    button: say.beatThisRun(),
    footer: say.watchThisRunThenRace(),
  };
}

/** It shows the game with the most players so far. */
export function dailyCard(games: GameList, { day, cards }: DailyData): Card {
  const [{ game, rows }] = dailyBoards(games, day)
    .map((address) => ({ ...address, rows: rowsOf(address, cards[slug(address)]) }))
    .sort((a, b) => b.rows.length - a.rows.length);
  const course = dayCourse(game.id, day);
  return {
    poster: course ? coursePoster(game.id, course.code) : game.poster,
    kicker: `${game.title} · ${boards.dailyNumber({ number: dailyNumber(day) })}`,
    title: boards.dailyTitle(),
    rows,
    footer: say.newCourseEachDay(),
  };
}

/** It shows the week's table, or until anyone has points the group's busiest board. */
export function groupCard(games: GameList, data: GroupData): Card {
  const [address] = groupBoards(games, data);
  const { since, closed } = data.group;
  const invitation = closed ? say.groupTakesNoNewMembers() : say.oneTapJoinsGroup();
  const league = data.league.table.slice(0, CARD_ROWS)
    .map(({ rank, name, points }) => ({ rank, name, score: common.points({ score: points }) }));
  const subject = league.length > 0 ? boards.thisWeek() : fullTitle(address.game, address.mode);
  return {
    poster: address.game.poster,
    kicker: `${headcount(data.group)} · ${subject}`,
    title: data.group.name,
    rows: league.length > 0 ? league : rowsOf(address, data.cards[slug(address)]),
    footer: since && league.length === 0 ? contestTitle(since, data.older) : invitation,
  };
}

function titlesOf(games: GameList): string {
  return games.map(({ about }) => about.title).join(" · ");
}

/** The arcade as a whole. */
export function homeCard(games: GameList): Card {
  return {
    poster: games[0].about.poster,
    kicker: titlesOf(games),
    title: say.homeCardLead(),
    rows: [],
    headline: say.homeCardHeadline(),
    button: say.playNow(),
    footer: say.noAccount(),
  };
}

function playTitle(query: URLSearchParams): string {
  if (query.has("race")) return say.raceGhost();
  if (query.has("daily")) return boards.dailyTitle();
  return query.has("practice") ? say.practice() : say.yourTurn();
}

/** A game, and what the link's query opens in it. */
export function playCard({ game, mode }: GameMode, query: URLSearchParams): Card {
  return {
    poster: game.poster,
    kicker: game.modes.length > 1 ? mode.title : "",
    title: playTitle(query),
    rows: [],
    headline: game.title,
    button: say.playNow(),
    footer: say.noAccount(),
  };
}

/** The replay is in the link's fragment, which no server sees. */
export function watchCard(games: GameList): Card {
  const words = {
    title: say.watchCardLead(),
    headline: say.watchCardHeadline(),
    button: say.watchIt(),
  };
  return { ...homeCard(games), ...words, footer: say.watchThisRunThenRace() };
}

/** With a code, it shows that to type on another phone. */
export function roomCard(games: GameList, code?: string): Card {
  const words = code
    ? { title: say.joinOurRoom(), headline: code, button: say.join() }
    : { title: say.playWithFriends(), headline: say.live(), button: say.makeRoom() };
  return { ...homeCard(games), ...words, footer: say.sameGameAtSameMoment() };
}
