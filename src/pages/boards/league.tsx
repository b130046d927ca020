/** A group's league: a week's table with the count of weeks won, and its loader. */

import type { JSX } from "preact";
import type { Group } from "../../protocol/answers.ts";
import type { League, LeagueRow, LeagueWeek } from "../../protocol/league.ts";
import { formatDay, formatList } from "../../words/intl.ts";
import { withQuery } from "../addresses.ts";
import { Icon } from "../icon.tsx";
import { unseen } from "../unseen.tsx";
import { isolate } from "./isolate.ts";
import type { Read } from "./read.ts";
import { Name } from "./rows.tsx";
import { namesakeMarks } from "./standings.ts";
import { say } from "./words.ts";

/** So many of those who share a week are named. */
const WINNERS_NAMED = 3;

/** One with no points has no rank. */
type Standing = Omit<LeagueRow, "rank"> & { readonly rank?: number };

export interface LeagueData extends League {
  /** The members who are not in the table. */
  readonly others: Group["members"];
}

export async function loadLeague(read: Read, group: Group, week?: string): Promise<LeagueData> {
  const league = await read<League>(withQuery(`/groups/${group.code}/league`, { week }));
  const scorers = new Set(league.table.map(({ player }) => player));
  const others = week ? [] : group.members.filter(({ player }) => !scorers.has(player));
  return { ...league, others };
}

/** The table, and then those with no points. */
export function everyoneIn({ table, others }: LeagueData): Standing[] {
  return [...table, ...others.map((member) => ({ ...member, points: 0 }))];
}

export function winnersOf({ winners }: LeagueWeek): string {
  const names = winners.slice(0, WINNERS_NAMED).map(({ name }) => isolate(name));
  const count = winners.length - names.length;
  return formatList(count > 0 ? [...names, say.others({ count })] : names, "conjunction");
}

/** Who leads the week that is closing, or else who won the latest. */
export function LastWinner({ league }: { league: League }): JSX.Element | null {
  const { closing, weeks: [last] } = league;
  if (closing) return <p class="gap">{say.weekClosing({ names: winnersOf(closing) })}</p>;
  if (!last) return null;
  return <p class="gap">{say.weekWonBy({ date: formatDay(last.week), names: winnersOf(last) })}</p>;
}

interface Props {
  readonly league: LeagueData;
  /** Those of `everyoneIn(league)` to show. */
  readonly rows: readonly Standing[];
  readonly viewer?: string;
}

export function LeagueRows({ league, rows, viewer }: Props): JSX.Element {
  const marks = namesakeMarks(everyoneIn(league));
  const winners = league.weeks.flatMap(({ winners }) => winners.map(({ player }) => player));
  return (
    <ul class="rows league">
      {rows.map(({ rank, player, name, points }) => {
        const count = winners.filter((winner) => winner === player).length;
        return (
          <li key={player} class={player === viewer ? "actions own" : "actions"}>
            <b class="rank" data-rank={rank} translate={false}>{rank}</b>{" "}
            <span class="who">
              <Name name={name} mark={marks.get(player)} />{" "}
              {player === viewer && <mark>{say.you()}</mark>}
            </span>
            {count > 0 && (
              <span class="wins">
                <Icon name="trophy" />
                {say.weeksWon({ count, unseen })}
              </span>
            )} <b class="result" translate={false}>{say.rowPoints({ score: points, unseen })}</b>
          </li>
        );
      })}
    </ul>
  );
}
