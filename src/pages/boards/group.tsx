/** A group's page, which leads with its league, and its loader. */

import type { ComponentChildren, JSX } from "preact";
import { formatScore, fullTitle } from "../../engine/about.ts";
import { isDay } from "../../engine/daily.ts";
import { type GameList, rankedModes, slug } from "../../engine/modes.ts";
import type { Group } from "../../protocol/answers.ts";
import type { GroupCourses } from "../../protocol/courses.ts";
import type { Contest } from "../../protocol/league.ts";
import { LEAGUE_DAYS } from "../../protocol/periods.ts";
import { withQuery } from "../addresses.ts";
import { Frame } from "../frame.tsx";
import { Poster } from "../poster.tsx";
import { unseen } from "../unseen.tsx";
import {
  type BoardAddress,
  boardPath,
  contestTitle,
  groupPath,
  parseOlder,
  playPath,
} from "./board_address.ts";
import { type Cards, loadCards } from "./board_card.tsx";
import { ContestSwitch } from "./board_switches.tsx";
import { dailyBoards } from "./daily.tsx";
import { CourseList } from "./group_courses.tsx";
import { PastList, PastPage } from "./group_past.tsx";
import { Hero } from "./hero.tsx";
import { everyoneIn, LastWinner, type LeagueData, LeagueRows, loadLeague } from "./league.tsx";
import type { Read } from "./read.ts";
import { Name } from "./rows.tsx";
import { namesakeMarks } from "./standings.ts";
import { say } from "./words.ts";

/** The rest of the league's table is folded away, but for the viewer's own row. */
const LEAGUE_ROWS = 5;

export interface GroupAddress {
  readonly code: string;
  /** The boards count runs from before its contest too. */
  readonly older?: true;
  /** With a day or a contest's id, the page shows only that week or contest. */
  readonly week?: string;
  readonly contest?: string;
}

export interface GroupData extends Pick<GroupAddress, "older" | "week"> {
  readonly group: Group;
  readonly league: LeagueData;
  readonly courses: GroupCourses;
  /** The player whose times `courses` has. The server renders the page for nobody. */
  readonly timesOf?: string;
  /** The boards of today's challenges, and of the modes. */
  readonly dailies: Cards;
  readonly cards: Cards;
  readonly contest?: Contest;
}

export function parseGroupAddress(code: string, query: URLSearchParams): GroupAddress {
  const week = query.get("week") ?? "";
  const contest = query.get("contest")?.match(/^\d+/)?.[0];
  return { code, older: parseOlder(query), week: isDay(week) ? week : undefined, contest };
}

function boardsOf(games: GameList, group: string, older?: true): BoardAddress[] {
  return rankedModes(games).map((gameMode) => ({ ...gameMode, group, older }));
}

/** `viewer` is a player's id. */
export async function loadGroup(
  read: Read,
  games: GameList,
  { code, older, week, contest: asked }: GroupAddress,
  today: string,
  viewer?: string,
): Promise<GroupData> {
  const group = await read<Group>(`/groups/${code}`);
  const [league, courses, dailies, cards] = await Promise.all([
    loadLeague(read, group, week),
    read<GroupCourses>(withQuery(`/groups/${code}/courses`, { player: viewer })),
    loadCards(read, dailyBoards(games, today, group.code)),
    loadCards(read, boardsOf(games, group.code, older)),
  ]);
  const contest = league.contests.some(({ id }) => id === asked)
    ? await read<Contest>(`/groups/${code}/contests/${asked}`)
    : undefined;
  return { group, older, week, league, courses, timesOf: viewer, dailies, cards, contest };
}

/** The group's boards, busiest first. A game with no runs shows its first mode. */
export function groupBoards(games: GameList, { group, older, cards }: GroupData): BoardAddress[] {
  const rows = (address: BoardAddress): number => cards[slug(address)]?.entries.length ?? 0;
  return games.flatMap((game) => {
    const boards = boardsOf([game], group.code, older);
    const played = boards.filter((address) => rows(address) > 0);
    return played.length > 0 ? played : boards.slice(0, 1);
  }).sort((a, b) => rows(b) - rows(a));
}

/** Such as `3 members`. */
export function headcount({ members: { length } }: Group): string {
  return say.headcount({ count: length });
}

/** The parts after `data` are the browser's to add. */
interface Props {
  readonly games: GameList;
  readonly today: string;
  readonly data: GroupData;
  readonly viewer?: string;
  readonly actions?: ComponentChildren;
  readonly status?: ComponentChildren;
  /** A button beside a member's name. */
  readonly memberAction?: (member: Group["members"][number]) => ComponentChildren;
  /** Under the courses. */
  readonly courseActions?: ComponentChildren;
  /** After the boards. */
  readonly podium?: ComponentChildren;
  /** After the members. */
  readonly tools?: ComponentChildren;
}

function Week({ data: { league }, viewer }: Props): JSX.Element {
  const everyone = everyoneIn(league);
  const shown = everyone.filter(({ player }, at) => at < LEAGUE_ROWS || player === viewer);
  const rest = everyone.filter((row) => !shown.includes(row));
  return (
    <section class="card standings">
      <h2>{say.thisWeek()}</h2>
      <LastWinner league={league} />
      {shown.length === 0 && <p class="caption">{say.nobodyYet()}</p>}
      <LeagueRows league={league} rows={shown} viewer={viewer} />
      {rest.length > 0 && (
        <details class="fold">
          <summary>{say.showMore({ count: rest.length })}</summary>
          <LeagueRows league={league} rows={rest} />
        </details>
      )}
      <p class="caption">{say.leagueRule({ days: LEAGUE_DAYS })}</p>
    </section>
  );
}

/** Each board as one row, with its leader. A challenge's row can also start it. */
function Leaders(props: { boards: BoardAddress[]; cards: Cards; today: string }): JSX.Element {
  return (
    <ul class="rows leaders">
      {props.boards.map((address) => {
        const { game, mode, daily } = address;
        const leader = props.cards[slug(address)]?.entries[0];
        return (
          <li key={slug(address)}>
            <a href={boardPath(address)}>
              <Poster game={game} />
              <span class="who">
                {daily ? game.title : fullTitle(game, mode)}{" "}
                <small class="under">
                  {leader
                    ? say.heldBy({
                      name: <Name name={leader.name} />,
                      score: formatScore(mode.ranking, leader.score),
                    })
                    : say.firstPlaceIsOpen()}
                </small>
              </span>
            </a>
            {daily && (
              <a class="button primary" href={playPath(address, props.today)}>
                {say.playGame({ game: game.title, unseen })}
              </a>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function HighScores({ games, today, data }: Props): JSX.Element {
  const { group: { code, since }, older } = data;
  return (
    <section class="card standings">
      <h2>{since ? say.contest() : say.leaderboard()}</h2>
      {since && <p class="caption">{contestTitle(since, older)}</p>}
      {since && <ContestSwitch older={older} link={(older) => groupPath(code, older)} />}
      <Leaders boards={groupBoards(games, data)} cards={data.cards} today={today} />
    </section>
  );
}

function Members({ data: { group }, viewer, memberAction }: Props): JSX.Element {
  const marks = namesakeMarks(group.members);
  return (
    <details class="card fold">
      <summary>{say.members()}</summary>
      <ul class="rows members">
        {group.members.map((member) => (
          <li key={member.player} class="actions">
            <span class="who">
              <Name name={member.name} mark={marks.get(member.player)} />{" "}
              {member.player === viewer && <mark>{say.you()}</mark>}{" "}
              {member.player === group.maker && <mark>{say.owner()}</mark>}
            </span>
            {memberAction?.(member)}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function GroupPage(props: Props): JSX.Element {
  const { games, today, data, viewer } = props;
  if (data.week || data.contest) return <PastPage {...data} games={games} viewer={viewer} />;
  const { code, name, members, closed, nicknames } = data.group;
  const detail = [
    closed ? say.closedGroup() : say.group(),
    headcount(data.group),
    nicknames && say.madeUpNicknames(),
  ].filter(Boolean).join(" · ");
  return (
    <Frame kind="group">
      <Hero title={<bdi>{name}</bdi>} detail={detail}>
        {props.actions}
      </Hero>
      {props.status}
      <div class="columns">
        <div class="stack">
          <Week {...props} />
          <section class="card standings">
            <h2>{say.dailyTitle()}</h2>
            <Leaders boards={dailyBoards(games, today, code)} cards={data.dailies} today={today} />
          </section>
        </div>
        <div class="stack">
          <CourseList
            games={games}
            code={code}
            courses={data.courses.courses}
            hasTimes={data.timesOf === viewer && members.some(({ player }) => player === viewer)}
          >
            {props.courseActions}
          </CourseList>
          <HighScores {...props} />
          {props.podium}
          <PastList {...data} />
          {members.length > 0 && <Members {...props} />}
          {props.tools}
        </div>
      </div>
    </Frame>
  );
}
