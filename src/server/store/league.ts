/** Reads a group's league: an open week from its members' runs, and a closed one as it was stored. */

import type { League, LeagueRow, LeagueWeek } from "../../protocol/league.ts";
import { dayOf, firstOpenWeek, weekOf } from "../../protocol/periods.ts";
import { listContests } from "./contests.ts";
import type { Sql } from "./database.ts";
import { nameIn, type StoredGroup } from "./groups.ts";
import { openFrom } from "./league_closing.ts";
import { pointsByWeek } from "./league_points.ts";

type Scorer = Omit<LeagueRow, "rank">;

/** Between equals the order is by id, which gives away no name that a nickname stands for. */
function ranked(group: StoredGroup, scorers: readonly Scorer[]): LeagueRow[] {
  const rows = scorers.toSorted((a, b) => b.points - a.points || (a.player < b.player ? -1 : 1));
  let rank = 1;
  return rows.map((row, at) => {
    if (row.points !== rows[rank - 1].points) rank = at + 1;
    return { rank, player: row.player, name: nameIn(group, row), points: row.points };
  });
}

async function openWeek(sql: Sql, group: StoredGroup, week: string): Promise<Scorer[]> {
  const points = (await pointsByWeek(sql, group.id, week)).get(week);
  if (!points) return [];
  const members = await sql<Omit<Scorer, "points">>(
    "select player, name from members join players on id = player where group_id = ?",
    group.id,
  );
  return members.filter(({ player }) => points.has(player))
    .map((member) => ({ ...member, points: points.get(member.player)! }));
}

/** A closed week keeps those who have left since, but not the hidden or the deleted. */
export async function weekTable(
  sql: Sql,
  group: StoredGroup,
  week: string,
  now: number,
): Promise<LeagueRow[]> {
  const scorers = week >= await openFrom(sql, group.id, now)
    ? await openWeek(sql, group, week)
    : await sql<Scorer>(
      `select player, name, points from league_points join players on id = player
      where group_id = ? and week = ? and hidden = 0`,
      group.id,
      week,
    );
  return ranked(group, scorers);
}

/** From that week on, newest first. It reads only each week's top. */
export async function finishedWeeks(
  sql: Sql,
  group: StoredGroup,
  from = "",
): Promise<LeagueWeek[]> {
  const winners = await sql<Scorer & { week: string }>(
    `with tops as materialized (
      select group_id, week, (
        select points from league_points join players on id = player
        where group_id = weeks.group_id and week = weeks.week and hidden = 0
        order by points desc limit 1
      ) as most from league_weeks as weeks where group_id = ? and week >= ?
    ) select tops.week, player, name, points from tops cross join league_points as won cross join players
    where won.group_id = tops.group_id and won.week = tops.week and points = most
      and id = player and hidden = 0
    order by tops.week desc`,
    group.id,
    from,
  );
  return [...Map.groupBy(winners, ({ week }) => week)]
    .map(([week, rows]) => ({ week, winners: ranked(group, rows) }));
}

/** Last week, on the Monday for which it stays open. */
async function closingWeek(sql: Sql, group: StoredGroup, now: number): Promise<LeagueWeek | null> {
  const week = firstOpenWeek(now);
  if (week === weekOf(dayOf(now))) return null;
  const winners = (await weekTable(sql, group, week, now)).filter(({ rank }) => rank === 1);
  return winners.length > 0 ? { week, winners } : null;
}

/** With the table of the week that holds the day. */
export async function readLeague(
  sql: Sql,
  group: StoredGroup,
  now: number,
  day = dayOf(now),
): Promise<League> {
  const week = weekOf(day);
  return {
    week,
    table: await weekTable(sql, group, week, now),
    weeks: await finishedWeeks(sql, group),
    closing: await closingWeek(sql, group, now),
    contests: await listContests(sql, group),
  };
}
