/** The courses that a group's members have added to it, and who holds each. */

import { COURSE_MODE } from "../../engine/modes.ts";
import { because } from "../../protocol/course_reasons.ts";
import type { GroupCourses } from "../../protocol/courses.ts";
import { Refusal } from "../failures.ts";
import { describeEntries, groupStandings } from "./boards.ts";
import { courseSeed, keepCourse, readCourse } from "./courses.ts";
import type { Sql } from "./database.ts";
import { isMember, nameIn, refuseUnlessMaker, type StoredGroup } from "./groups.ts";

export const MAX_GROUP_COURSES = 30;

async function isMakerOnly(sql: Sql, group: StoredGroup): Promise<boolean> {
  const found = await sql(
    "select 1 from course_rules where group_id = ? and maker_only = 1",
    group.id,
  );
  return found.length > 0;
}

async function describe(
  sql: Sql,
  group: StoredGroup,
  { id, addedBy }: { id: string; addedBy: string },
  player?: string,
): Promise<GroupCourses["courses"][number]> {
  const { replay: _, ...course } = await readCourse(sql, id);
  const { maker, name, game } = course;
  const rules = { game, mode: COURSE_MODE.id, revision: 1 };
  const standings = await groupStandings(sql, rules, { seed: courseSeed(id) }, group);
  const [first] = await describeEntries(sql, await standings.beside("", ">", 1), 1);
  const place = player && await standings.placeOf(player);
  const [own] = await describeEntries(sql, place ? [place] : [], 1);
  return {
    ...course,
    name: maker && name ? nameIn(group, { player: maker, name }) : null,
    addedBy,
    holder: first ? { ...first, name: nameIn(group, first) } : null,
    clears: standings.size,
    ticks: own?.ticks ?? null,
  };
}

/** With that member's own times. */
export async function readGroupCourses(
  sql: Sql,
  group: StoredGroup,
  player?: string,
): Promise<GroupCourses> {
  const added = await sql<{ id: string; addedBy: string }>(
    `select id, added_by as "addedBy" from group_courses join courses on id = course
    where group_id = ? and hidden = 0 order by added desc, id`,
    group.id,
  );
  const courses: GroupCourses["courses"] = [];
  for (const course of added) courses.push(await describe(sql, group, course, player));
  return { makerOnly: await isMakerOnly(sql, group), courses };
}

/** To add it twice is to add it once. Throws a 403, 404 or 409. */
export async function addGroupCourse(
  sql: Sql,
  group: StoredGroup,
  by: string,
  id: string,
  now: number,
): Promise<void> {
  if (by !== group.maker) {
    if (!await isMember(sql, group, by)) {
      throw new Refusal(403, because.joinToAdd(), { code: "not-member" });
    }
    if (await isMakerOnly(sql, group)) {
      throw new Refusal(403, because.onlyOwnerAdds(), { code: "not-maker" });
    }
  }
  // Nobody may have played this course of the Tour yet.
  await keepCourse(sql, await readCourse(sql, id), "race", now);
  await sql(
    "insert into group_courses values (?, ?, ?, ?) on conflict do nothing",
    group.id,
    id,
    by,
    now,
  );
  const shown = await sql(
    "select 1 from group_courses join courses on id = course where group_id = ? and hidden = 0",
    group.id,
  );
  if (shown.length <= MAX_GROUP_COURSES) return;
  throw new Refusal(409, because.groupCoursesFull({ most: MAX_GROUP_COURSES }), {
    code: "too-many-courses",
  });
}

/** For the group's maker, or whoever added the course. */
export async function removeGroupCourse(
  sql: Sql,
  group: StoredGroup,
  by: string,
  id: string,
): Promise<void> {
  const [removed] = await sql<{ added_by: string }>(
    "delete from group_courses where group_id = ? and course = ? returning added_by",
    group.id,
    id,
  );
  if (!removed || by === removed.added_by || by === group.maker) return;
  throw new Refusal(403, because.onlyOwnerRemoves(), { code: "not-maker" });
}

/** For the group's maker alone. */
export async function setMakerOnly(
  sql: Sql,
  group: StoredGroup,
  by: string,
  makerOnly: boolean,
): Promise<void> {
  refuseUnlessMaker(group, by);
  await sql(
    `insert into course_rules values (?, ?)
    on conflict (group_id) do update set maker_only = excluded.maker_only`,
    group.id,
    Number(makerOnly),
  );
}
