/** The pages that are made from the store, each with the card of its link preview. */

import { formatScore } from "../../engine/about.ts";
import { games } from "../../games/rules.ts";
import * as addresses from "../../pages/addresses.ts";
import { boardNotFound, NO_BOARD, NO_GROUP, NO_RUN } from "../../pages/boards/not_found.ts";
import { BigBoard } from "../../pages/boards/big_board.tsx";
import { BoardPage } from "../../pages/boards/board.tsx";
import {
  boardPath,
  boardTitle,
  groupPath,
  parseBoardAddress,
  startTitle,
} from "../../pages/boards/board_address.ts";
import { loadBoard, shownBoard } from "../../pages/boards/board_data.ts";
import { DailyPage, loadDaily } from "../../pages/boards/daily.tsx";
import { GroupPage, loadGroup, parseGroupAddress } from "../../pages/boards/group.tsx";
import { isolate } from "../../pages/boards/isolate.ts";
import { type Read, ReadFailure } from "../../pages/boards/read.ts";
import { courseOfRun, loadRun, RunPage, runTitle } from "../../pages/boards/run.tsx";
import { findMode } from "../../engine/modes.ts";
import { say as boards } from "../../pages/boards/words.ts";
import { dailyNumber } from "../../pages/daily_number.ts";
import type { NotFound } from "../../pages/missing.tsx";
import { matchRoute, type Route } from "../../pages/routes.ts";
import type { RunRecord } from "../../protocol/answers.ts";
import type { CourseRecord } from "../../protocol/courses.ts";
import { dayOf } from "../../protocol/periods.ts";
import { formatDay, formatList } from "../../words/intl.ts";
import { boardCard, dailyCard, type Found, groupCard, runCard } from "./cards.ts";
import { coursePage } from "./course_pages.tsx";
import { say } from "./words.ts";

/** How many of a board's leaders its description names. */
const LEADERS_NAMED = 3;

interface PageRequest {
  readonly read: Read;
  readonly parts: Route["parts"];
  readonly query: URLSearchParams;
  readonly today: string;
}

/** Throws the error again unless it means that the page's subject does not exist. */
function missing(error: unknown): ReadFailure {
  if (error instanceof ReadFailure && error.missing) return error;
  throw error;
}

async function board({ read, parts, query, today }: PageRequest): Promise<Found | NotFound> {
  const asked = parseBoardAddress(games, parts, query);
  if (!asked) return NO_BOARD;
  const data = await loadBoard(read, games, { address: asked, today }).catch(missing);
  if (data instanceof ReadFailure) return boardNotFound(data, asked.group);
  const address = shownBoard(games, asked, data.playing);
  const leaders = data.standings.entries.slice(0, LEADERS_NAMED)
    .map(({ rank, name, score }) =>
      `${rank}. ${isolate(name)}, ${formatScore(address.mode.ranking, score)}`
    );
  const props = { address, today, data };
  return {
    path: boardPath(asked),
    card: boardCard(address, data),
    page: {
      title: boardTitle(address, data.groupName),
      description: leaders.join(" · ") || say.emptyBoard({ blurb: address.mode.blurb }),
      secret: address.group !== undefined,
      needs: ["pages"],
      data,
      body: address.view ? <BigBoard {...props} /> : <BoardPage {...props} games={games} />,
    },
  };
}

async function run({ read, parts: [id = ""] }: PageRequest): Promise<Found | NotFound> {
  const data = await loadRun(read, games, id).catch(missing);
  if (data instanceof ReadFailure) return NO_RUN;
  const gameMode = findMode(games, data.run)!;
  return {
    path: addresses.run(data.run.id!),
    card: runCard(gameMode, data),
    page: {
      title: runTitle(gameMode, data.run),
      description: say.watchReplayThenRace(),
      needs: ["pages", gameMode.game.id],
      data,
      body: <RunPage gameMode={gameMode} data={data} />,
    },
  };
}

async function daily({ read, today }: PageRequest): Promise<Found> {
  const data = await loadDaily(read, games, today);
  const titles = formatList(games.map(({ about }) => about.title), "unit");
  return {
    path: addresses.daily(),
    card: dailyCard(games, data),
    page: {
      title: boards.dailyTitle(),
      description: say.dailyDescription({
        number: dailyNumber(today),
        day: formatDay(today),
        games: titles,
      }),
      needs: ["pages"],
      data,
      body: <DailyPage games={games} {...data} />,
    },
  };
}

async function group(request: PageRequest): Promise<Found | NotFound> {
  const { read, parts: [code = ""], query, today } = request;
  const data = await loadGroup(read, games, parseGroupAddress(code, query), today).catch(missing);
  if (data instanceof ReadFailure) return NO_GROUP;
  const { name, closed, since } = data.group;
  const sentences = [say.membersIn({ count: data.group.members.length, group: name })];
  if (closed) sentences.push(say.itTakesNoNewMembers());
  else sentences.push(since ? say.oneTapJoins() : say.oneTapJoinsAndBrings());
  if (since) sentences.push(say.contestBegan({ start: startTitle(since) }));
  return {
    path: groupPath(data.group.code, data.older),
    card: groupCard(games, data),
    page: {
      title: name,
      description: sentences.join(" "),
      secret: true,
      needs: ["pages"],
      data,
      body: <GroupPage games={games} today={today} data={data} />,
    },
  };
}

async function course({ read, parts: [id = ""], query }: PageRequest): Promise<Found | NotFound> {
  const record = await read<CourseRecord>(`/courses/${id}`).catch(missing);
  if (record instanceof ReadFailure) return { title: say.noCourse(), advice: say.noCourseAdvice() };
  const race = query.get("race") ?? undefined;
  const raced = race
    ? await read<RunRecord>(`/runs/${encodeURIComponent(race)}`).catch(missing)
    : undefined;
  const rival = raced instanceof ReadFailure || !raced || courseOfRun(raced) !== id
    ? undefined
    : raced;
  return coursePage(addresses.course(id, { race: rival?.id }), record, rival);
}

const MAKERS: Partial<Record<Route["page"], (request: PageRequest) => Promise<Found | NotFound>>> =
  {
    board,
    run,
    course,
    daily,
    group,
  };

/** Nothing, if the path is of another kind. Rejects with a `ReadFailure` if the store fails. */
export async function findPage(
  read: Read,
  path: string,
  query: URLSearchParams,
): Promise<Found | NotFound | undefined> {
  const { page, parts } = matchRoute(path);
  return await MAKERS[page]?.({ read, parts, query, today: dayOf(Date.now()) });
}
