/** A player's news. None of it is stored: it follows from runs, courses and closed weeks. */

import { isDay } from "../../engine/daily.ts";
import type { News, NewsItem } from "../../protocol/news.ts";
import {
  addDays,
  closingOf,
  DAY_MS,
  dayOf,
  firstOpenWeek,
  weekOf,
} from "../../protocol/periods.ts";
import { findModeRevision, type ModeRevision } from "../modes.ts";
import type { Sql } from "./database.ts";
import { publicName, type StoredGroup } from "./groups.ts";
import { finishedWeeks, weekTable } from "./league.ts";
import {
  clearsOfOwnCourses,
  passedByRacers,
  passedInGroups,
  type Reader,
  type Rivalry,
} from "./news_runs.ts";
import { numberAt } from "./places.ts";

const NEWS_DAYS = 7;
const MAX_NEWS = 20;

interface KeptRun extends ModeRevision {
  readonly run: string;
  readonly player: string;
  readonly name: string;
  readonly origin: string;
  readonly score: number;
  readonly ticks: number;
  readonly at: number;
  readonly course: string | null;
  readonly hidden: number | null;
}

const moment = (ms: number): string => new Date(ms).toISOString();

async function runAt(sql: Sql, place: string): Promise<KeptRun> {
  const [run] = await sql<KeptRun>(
    `select runs.id as run, player, name, runs.game, mode, revision, origin, score, ticks, runs.at,
      courses.id as course, courses.hidden
    from runs join players on players.id = player
      left join courses on mode = 'course' and courses.seed = runs.seed
    where number = ?`,
    numberAt(place),
  );
  return run;
}

/** Nothing, for a hidden course or rules that have been replaced. */
async function runNews(sql: Sql, { place, own }: Rivalry): Promise<NewsItem[]> {
  const { hidden, revision, origin, ...kept } = await runAt(sql, place);
  if (hidden || revision !== findModeRevision(kept.game, kept.mode).revision) return [];
  const run = {
    ...kept,
    id: kept.run,
    at: moment(kept.at),
    name: await publicName(sql, kept.player, kept.name),
    course: kept.course ?? undefined,
  };
  if (place > own) return [{ kind: "cleared", ...run }];
  const { score, ticks } = await runAt(sql, own);
  const daily = isDay(origin) ? origin : undefined;
  return [{ kind: "beaten", ...run, yours: { score, ticks }, daily }];
}

async function groupNews(sql: Sql, reader: Reader, stored: StoredGroup): Promise<NewsItem[]> {
  const { player, since, now } = reader;
  const group = { code: stored.code, name: stored.name };
  const courses = await sql<{ course: string; game: string; added: number }>(
    `select course, game, added from group_courses join courses on id = course
    where group_id = ? and added > ? and added_by <> ? and hidden = 0
      and not exists (select 1 from runs where seed = courses.seed and player = ?)`,
    ...[stored.id, since, player, player],
  );
  const weeks = await finishedWeeks(sql, stored, addDays(firstOpenWeek(now), -7));
  return [
    ...courses.map(({ added, ...course }): NewsItem => (
      { kind: "course", id: `course ${course.course}`, at: moment(added), group, ...course }
    )),
    ...weeks.map(({ week, winners }): NewsItem => ({
      kind: "week",
      id: `week ${stored.id} ${week}`,
      at: moment(closingOf(week)),
      group,
      week,
      winners: winners.map(({ player, name }) => ({ player, name })),
    })),
  ];
}

async function placeIn(sql: Sql, reader: Reader, group: StoredGroup): Promise<News["place"]> {
  const table = await weekTable(sql, group, weekOf(dayOf(reader.now)), reader.now);
  const rank = table.find(({ player }) => player === reader.player)?.rank ?? null;
  return { group: { code: group.code, name: group.name }, rank };
}

/** `groups` are the player's, the last joined first. */
export async function readNews(
  sql: Sql,
  player: string,
  groups: readonly StoredGroup[],
  now: number,
): Promise<News> {
  const reader = { player, now, since: now - NEWS_DAYS * DAY_MS };
  const rivalries = [
    ...await passedInGroups(sql, reader, groups),
    ...await passedByRacers(sql, reader),
    ...await clearsOfOwnCourses(sql, reader),
  ].sort((a, b) => numberAt(b.place) - numberAt(a.place));
  const items: NewsItem[] = [];
  for (const rivalry of rivalries.slice(0, MAX_NEWS)) items.push(...await runNews(sql, rivalry));
  for (const group of groups) items.push(...await groupNews(sql, reader, group));
  const news = [...new Map(items.map((item) => [item.id, item])).values()]
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at)).slice(0, MAX_NEWS);
  return { news, place: groups[0] ? await placeIn(sql, reader, groups[0]) : null };
}
