/** Keeps a contest's boards as they stood when it ended. */

import { COURSE_MODE, newestRevision, rankedModes } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";
import type { Contest, League } from "../../protocol/league.ts";
import { Refusal } from "../failures.ts";
import type { ModeRevision } from "../modes.ts";
import { describeEntries, groupStandings } from "./boards.ts";
import type { Sql } from "./database.ts";
import { MAX_MEMBERS, nameIn, type StoredGroup } from "./groups.ts";
import { numberAt } from "./places.ts";
import type { Scope } from "./scopes.ts";

interface Dates {
  readonly began: number;
  readonly ended: number;
}

function describe({ began, ended }: Dates): League["contests"][number] {
  const moment = (ms: number): string => new Date(ms).toISOString();
  return { id: String(began), began: moment(began), ended: moment(ended) };
}

/** Every mode's board, and those of the group's courses. */
async function boardsIn(sql: Sql, group: StoredGroup): Promise<[ModeRevision, Scope][]> {
  const courses = await sql<{ game: string; seed: number }>(
    "select game, seed from group_courses join courses on id = course where group_id = ?",
    group.id,
  );
  return [
    ...rankedModes(games).map(({ game, mode }): [ModeRevision, Scope] => [
      { game: game.id, mode: mode.id, revision: newestRevision(mode) },
      { period: "all", at: 0 },
    ]),
    ...courses.map(({ game, seed }): [ModeRevision, Scope] => [
      { game, mode: COURSE_MODE.id, revision: 1 },
      { seed },
    ]),
  ];
}

/** Call it as the group's contest ends or starts again. One that nobody played leaves nothing. */
export async function keepContest(sql: Sql, group: StoredGroup, now: number): Promise<void> {
  const { id, since } = group;
  if (since === null) return;
  for (const [rules, scope] of await boardsIn(sql, group)) {
    const standings = await groupStandings(sql, rules, scope, group);
    const numbers = (await standings.beside("", ">", MAX_MEMBERS)).map(numberAt);
    if (numbers.length === 0) continue;
    await sql("insert into contests values (?, ?, ?) on conflict do nothing", id, since, now);
    await sql(
      `insert into contest_runs select ?, ?, id, player from runs
      where number in (${numbers.map(() => "?")}) on conflict do nothing`,
      ...[id, since, ...numbers],
    );
  }
}

/** Newest first. */
export async function listContests(sql: Sql, group: StoredGroup): Promise<League["contests"]> {
  const contests = await sql<Dates>(
    "select began, ended from contests where group_id = ? order by began desc",
    group.id,
  );
  return contests.map(describe);
}

/** Without what has been hidden or deleted since. Throws a 404. */
export async function readContest(sql: Sql, group: StoredGroup, id: string): Promise<Contest> {
  const contest = (await listContests(sql, group)).find((ended) => ended.id === id);
  if (!contest) throw new Refusal(404, "The group has no such contest.", { code: "no-contest" });
  const runs = await sql<{ game: string; mode: string; course: string | null; place: string }>(
    `select runs.game, mode, courses.id as course, place
    from contest_runs join runs on runs.id = run join players on players.id = runs.player
      left join courses on mode = 'course' and courses.seed = runs.seed
    where group_id = ? and began = ? and runs.hidden = 0 and players.hidden = 0
      and coalesce(courses.hidden, 0) = 0
    order by runs.game, mode, courses.id, place`,
    group.id,
    Number(id),
  );
  const boards: Contest["boards"] = [];
  for (const rows of Map.groupBy(runs, (run) => `${run.game} ${run.mode} ${run.course}`).values()) {
    const [{ game, mode, course }] = rows;
    const entries = (await describeEntries(sql, rows.map(({ place }) => place), 1))
      .map((entry) => ({ ...entry, name: nameIn(group, entry) }));
    boards.push({ game, mode, course: course ?? undefined, entries });
  }
  return { ...contest, boards };
}
