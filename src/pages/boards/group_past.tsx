/** A group's finished weeks and ended contests: their list, and the page of one. */

import type { JSX } from "preact";
import { fullTitle } from "../../engine/about.ts";
import { findMode, type GameList } from "../../engine/modes.ts";
import type { Group } from "../../protocol/answers.ts";
import type { Contest, League } from "../../protocol/league.ts";
import * as addresses from "../addresses.ts";
import { Frame } from "../frame.tsx";
import { formatDay } from "../../words/intl.ts";
import { groupPath } from "./board_address.ts";
import { Hero } from "./hero.tsx";
import { type LeagueData, LeagueRows, winnersOf } from "./league.tsx";
import { Rows } from "./rows.tsx";
import { say } from "./words.ts";

function contestName({ began, ended }: League["contests"][number]): string {
  return say.contestFromTo({ began: formatDay(began), ended: formatDay(ended) });
}

/** `path` follows the group's own in the API. */
export function SpreadsheetLink(props: { group: Group; path: string; name: string }): JSX.Element {
  const href = addresses.api(`/groups/${props.group.code}/${props.path}`);
  return <a class="button" href={href} download={`${props.name}.csv`}>{say.saveSpreadsheet()}</a>;
}

/** Nothing, until a week or a contest has ended. */
export function PastList({ group, league }: { group: Group; league: League }): JSX.Element | null {
  const { closing, weeks, contests } = league;
  const links = [
    ...contests.map((contest) => ({
      query: { contest: contest.id },
      title: contestName(contest),
      note: "",
    })),
    ...[...closing ? [closing] : [], ...weeks].map((past) => ({
      query: { week: past.week },
      title: say.weekOf({ date: formatDay(past.week) }),
      note: winnersOf(past),
    })),
  ];
  if (links.length === 0) return null;
  return (
    <details class="card fold">
      <summary>{say.pastResults()}</summary>
      <ul class="rows">
        {links.map(({ query, title, note }) => (
          <li key={String(Object.values(query))}>
            <a href={addresses.group(group.code, query)}>
              <span class="who">
                {title} <small class="under">{note}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}

interface Props {
  readonly games: GameList;
  readonly group: Group;
  readonly league: LeagueData;
  /** Without one, the page is of the league's week. */
  readonly contest?: Contest;
  readonly viewer?: string;
}

function FinalTables({ games, contest, viewer }: Props): JSX.Element {
  return (
    <div class="columns">
      {contest?.boards.map(({ course, entries, ...ids }) => {
        const gameMode = findMode(games, ids);
        const standings = { entries, around: [], next: null, earlier: [], revision: 1 };
        return gameMode && (
          <section key={entries[0].run} class="card standings">
            <div class="hero">
              {course && <img class="poster" src={addresses.coursePicture(course)} alt="" />}
              <h2>{fullTitle(gameMode.game, gameMode.mode)}</h2>
            </div>
            <Rows gameMode={gameMode} standings={standings} viewer={viewer} />
          </section>
        );
      })}
    </div>
  );
}

export function PastPage(props: Props): JSX.Element {
  const { group, league, contest, viewer } = props;
  const title = contest ? contestName(contest) : say.weekOf({ date: formatDay(league.week) });
  const sheet = contest
    ? { path: `contests/${contest.id}/tables.csv`, name: `contest-${contest.ended.slice(0, 10)}` }
    : { path: "league.csv", name: "league" };
  return (
    <Frame kind="group">
      <Hero title={title} detail={<bdi>{group.name}</bdi>}>
        <a class="button" href={groupPath(group.code)}>{say.groupsPage()}</a>
        <SpreadsheetLink group={group} {...sheet} />
      </Hero>
      {contest ? <FinalTables {...props} /> : (
        <section class="card standings">
          {league.table.length === 0 && <p class="caption">{say.noRunsHere()}</p>}
          <LeagueRows league={league} rows={league.table} viewer={viewer} />
        </section>
      )}
    </Frame>
  );
}
