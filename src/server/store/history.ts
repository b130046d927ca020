/** What a player has done: their bests and days for another device, and every run for an export. */

import { isDay } from "../../engine/daily.ts";
import { medalRank } from "../../engine/medals.ts";
import { COURSE_MODE } from "../../engine/modes.ts";
import { dailyNumber } from "../../pages/daily_number.ts";
import type { Export, OwnRun, Progress } from "../../protocol/answers.ts";
import { DAILY_OPEN_DAYS, dayOf } from "../../protocol/periods.ts";
import { asksFeats, medalOf, type ModeRevision } from "../modes.ts";
import { RUN_ACE } from "./course_schema.ts";
import type { Sql } from "./database.ts";
import { type StoredFeats, withFeats } from "./feats.ts";
import { tourCourse } from "./house_courses.ts";
import { unpackReplay } from "./packing.ts";
import { numberAt } from "./places.ts";

/** A replay may take 1 MiB, so this bounds the memory that an export needs. */
const EXPORT_PAGE_RUNS = 4;

type BestPlace = ModeRevision & { readonly origin: string; readonly place: string };

/** The runs that the rest of a query picks. */
async function ownRuns(sql: Sql, where: string, ...values: (string | number)[]): Promise<OwnRun[]> {
  const runs = await sql<
    Omit<OwnRun, "medal" | "at" | "cleared" | "ace" | "course"> & StoredFeats & {
      at: number;
      ace: number | null;
      course: string | null;
    }
  >(
    `select id, game, mode, revision, origin, seed, score, ticks, badge, cleared, ${RUN_ACE},
      (select id from courses where mode = 'course' and seed = runs.seed) as course,
      coalesce(played, at) as at
    from runs where ${where}`,
    ...values,
  );
  return runs.map(({ ace, course, ...run }) => ({
    ...withFeats(run),
    ...course &&
      {
        course,
        ace,
        tour: tourCourse(course)?.tour ?? null,
        origin: isDay(run.origin) ? run.origin : "fresh",
        seed: 0,
      },
    badge: run.badge,
    at: new Date(run.at).toISOString(),
    medal: medalOf(run, run, ace),
  }));
}

async function runAt(sql: Sql, best: BestPlace): Promise<OwnRun> {
  return (await ownRuns(sql, "number = ?", numberAt(best.place)))[0];
}

/** A player's run with a better medal than their best score has, if there is one. */
async function featOf(sql: Sql, player: string, best: OwnRun): Promise<OwnRun | undefined> {
  if (!asksFeats(best)) return undefined;
  const own = "player = ? and game = ? and mode = ? and revision = ? and hidden = 0";
  for (
    const pick of ["badge is not null order by ticks", "cleared is not null order by cleared desc"]
  ) {
    const [run] = await ownRuns(
      sql,
      `${own} and ${pick} limit 1`,
      player,
      best.game,
      best.mode,
      best.revision,
    );
    if (medalRank(run?.medal) > medalRank(best.medal)) return run;
  }
  return undefined;
}

/** The player's bests, and the daily challenges that they have played. */
export async function readProgress(sql: Sql, player: string): Promise<Omit<Progress, "recovery">> {
  const places = await sql<BestPlace>(
    `select origin, game, mode, revision, min(place) as place from bests where player = ?
    group by origin, game, mode, revision order by min(place)`,
    player,
  );
  const bests: Progress["bests"] = [];
  const courses: OwnRun[] = [];
  for (const best of places) {
    if (best.mode === COURSE_MODE.id && !isDay(best.origin)) courses.push(await runAt(sql, best));
  }
  const byRules = Map.groupBy(
    places.filter(({ mode }) => mode !== COURSE_MODE.id),
    ({ game, mode, revision }) => `${game}/${mode}/${revision}`,
  );
  for (const own of byRules.values()) {
    const fresh = own.find(({ origin }) => origin === "fresh");
    const best = await runAt(sql, own[0]);
    const feat = await featOf(sql, player, best);
    bests.push({ best, fresh: fresh ? await runAt(sql, fresh) : null, ...(feat && { feat }) });
  }
  const dailyPlaces = places.filter(({ origin }) => isDay(origin));
  const cleared = [...new Set(dailyPlaces.map(({ origin }) => origin))].sort();
  const tried = await sql<{ day: string }>("select day from tried_days where player = ?", player);
  const days = [...new Set([...cleared, ...tried.map(({ day }) => day)])].sort();
  const lastDays = cleared.slice(-(DAILY_OPEN_DAYS + 1));
  const dailies: OwnRun[] = [];
  for (const best of dailyPlaces) {
    if (lastDays.includes(best.origin)) dailies.push(await runAt(sql, best));
  }
  return { bests, days, dailies, courses };
}

/** A crash sends no run, but keeps a streak. Gives those of the days that have had a challenge. */
export async function noteDays(
  sql: Sql,
  player: string,
  days: readonly string[],
  now: number,
): Promise<string[]> {
  const real = days.filter((day) => dailyNumber(day) > 0 && day <= dayOf(now));
  for (const day of real) {
    await sql("insert into tried_days values (?, ?) on conflict do nothing", player, day);
  }
  return real;
}

/** A run as an export lists it, with the number after which the next page starts. */
export type ExportedRun = Export["runs"][number] & { readonly number: number };

/** The player's next few runs after that number, oldest first. */
export async function exportRuns(sql: Sql, player: string, after: number): Promise<ExportedRun[]> {
  const runs = await sql<
    Omit<ExportedRun, "at" | keyof StoredFeats> & StoredFeats & { at: number }
  >(
    `select number, id, game, mode, score, ticks, badge, cleared, at, replay from runs
    where player = ? and number > ? order by number limit ${EXPORT_PAGE_RUNS}`,
    player,
    after,
  );
  return runs.map((run) => ({
    ...withFeats(run),
    at: new Date(run.at).toISOString(),
    replay: unpackReplay(run.replay),
  }));
}

/** The name that the player typed, if the host's rules keep it out of sight. */
export async function typedNameOf(sql: Sql, player: string): Promise<string | undefined> {
  const [typed] = await sql<{ name: string }>(
    "select name from typed_names where player = ?",
    player,
  );
  return typed?.name;
}
