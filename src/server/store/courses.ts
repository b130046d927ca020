/** Keeps the courses that runs were played on, and who made them. */

import { isDay } from "../../engine/daily.ts";
import { because } from "../../protocol/course_reasons.ts";
import type { CourseRecord } from "../../protocol/courses.ts";
import { DAILY_OPEN_DAYS, DAY_MS, dayOf } from "../../protocol/periods.ts";
import { Refusal } from "../failures.ts";
import { HIDDEN_BY } from "./course_schema.ts";
import type { Sql } from "./database.ts";
import { publicName } from "./groups.ts";
import { dayCourse, type HouseCourse, tourCourse } from "./house_courses.ts";
import { nicknameOf } from "./nickname.ts";
import { unpackReplay } from "./packing.ts";

export const MAX_COURSES_EACH = 200;

/** 52 bits, which a number holds exactly. */
const SEED_DIGITS = 13;

/** For an update of `courses`: gives one its ace, and brings it back if a maker took it down. */
const PUT_UP = `ace = ?, hidden = hidden & ${HIDDEN_BY.host}`;

/** What a checked run knows of its course. */
export type PlayedCourse = Pick<CourseRecord, "id" | "game" | "code">;

/** A course's runs are kept under this seed, so its board is the board of a seed. */
export function courseSeed(id: string): number {
  return parseInt(id.slice(0, SEED_DIGITS), 16);
}

function refuseUnknown(): never {
  throw new Refusal(404, because.noCourse(), { code: "no-course" });
}

/** The challenge that has this id, among those that are open or soon will be. */
function nearbyDaily({ game, id }: PlayedCourse, now: number): HouseCourse | undefined {
  for (let days = -DAILY_OPEN_DAYS; days <= DAILY_OPEN_DAYS; days++) {
    const daily = dayCourse(game, dayOf(now + days * DAY_MS));
    if (daily?.id === id) return daily;
  }
}

/** Keeps a course if it is new. A day's challenge has no maker, whoever published it before. */
export async function keepCourse(
  sql: Sql,
  course: PlayedCourse,
  origin: string,
  now: number,
): Promise<void> {
  const { id, game, code } = course;
  const daily = isDay(origin) ? dayCourse(game, origin) : undefined;
  const ace = (daily ?? tourCourse(id))?.ace ?? null;
  await sql(
    "insert into courses values (?, ?, ?, ?, ?, 0, ?) on conflict (id) do nothing",
    ...[id, courseSeed(id), game, code, ace, now],
  );
  if (!daily) return;
  await sql(`update courses set ${PUT_UP} where id = ?`, ace, id);
  await sql("delete from made_courses where course = ?", id);
}

/** Makes the player a kept course's maker, and their run its ace, unless it has an ace already. */
export async function publishCourse(
  sql: Sql,
  course: PlayedCourse,
  run: { readonly id: string; readonly player: string; readonly ticks: number },
  now: number,
): Promise<boolean> {
  const daily = nearbyDaily(course, now);
  const fixed = await sql(
    `update courses set ${PUT_UP} where id = ? and ace is null returning id`,
    daily?.ace ?? run.ticks,
    course.id,
  );
  if (fixed.length === 0 || daily) return false;
  await sql("insert into made_courses values (?, ?, ?)", course.id, run.player, run.id);
  const made = await sql("select 1 from made_courses where player = ?", run.player);
  if (made.length <= MAX_COURSES_EACH) return true;
  throw new Refusal(409, because.tooManyCourses({ most: MAX_COURSES_EACH }), {
    code: "too-many-courses",
  });
}

/**
 * Hides the course and its runs until someone publishes it again, if it is this player's. Gives
 * whether it was. The row stays, or the next clear by a long link would bring the short one back.
 */
export async function takeDownCourse(sql: Sql, id: string, player: string): Promise<boolean> {
  const made = await sql(
    "delete from made_courses where course = ? and player = ? returning course",
    id,
    player,
  );
  if (made.length === 0) return false;
  await sql(`update courses set ace = null, hidden = hidden | ${HIDDEN_BY.maker} where id = ?`, id);
  await sql("delete from group_courses where course = ?", id);
  return true;
}

/** A nicknames-only group leads to its courses, whose makers need not be its members. */
async function makersName(sql: Sql, id: string, maker: string, name: string): Promise<string> {
  const disguised = await sql(
    "select 1 from group_courses join groups on id = group_id where course = ? and nicknames = 1",
    id,
  );
  return disguised.length > 0 ? nicknameOf(maker) : await publicName(sql, maker, name);
}

/** Throws a 404 if it is unknown or hidden. */
export async function readCourse(sql: Sql, id: string): Promise<CourseRecord> {
  const [kept] = await sql<Omit<CourseRecord, "tour"> & { hidden: number }>(
    `select courses.id, courses.game, code, ace, courses.hidden,
      players.id as maker, name, replay
    from courses left join made_courses on course = courses.id
      left join players on players.id = made_courses.player and players.hidden = 0
      left join runs on runs.id = run and runs.hidden = 0 and players.hidden = 0
    where courses.id = ?`,
    id,
  );
  if (kept?.hidden) refuseUnknown();
  const house = tourCourse(id);
  if (house) return house;
  const { hidden: _, replay, ...course } = kept ?? refuseUnknown();
  const name = course.maker && await makersName(sql, id, course.maker, course.name!);
  return { ...course, name, replay: replay && unpackReplay(replay), tour: null };
}

/** Those that the player has published, and the host has not hidden. */
export function coursesBy(sql: Sql, player: string): Promise<PlayedCourse[]> {
  return sql(
    `select id, game, code from made_courses join courses on id = course
    where player = ? and hidden = 0 order by at desc, id`,
    player,
  );
}

/** For the host, who also sees the hidden ones. Throws a 404. */
export async function keptCourse(sql: Sql, id: string): Promise<PlayedCourse> {
  const [kept] = await sql<PlayedCourse>("select id, game, code from courses where id = ?", id);
  return kept ?? refuseUnknown();
}

/** For `changeInBulk`. Hides a course, its board and its runs, or restores them. Throws a 404. */
export async function hideCourse(sql: Sql, id: string, hidden: boolean): Promise<void> {
  const found = await sql(
    `update courses set hidden = (hidden & ${HIDDEN_BY.maker}) + ? where id = ? returning id`,
    hidden ? HIDDEN_BY.host : 0,
    id,
  );
  if (found.length === 0) refuseUnknown();
}
