/** The courses that come with the arcade, and so can have no maker: the Tour and the dailies. */

import { encodeCourse } from "../../engine/course/code.ts";
import { aceOf, dailyCourse, routeReplay, type Solved } from "../../engine/course/courses.ts";
import { courseId } from "../../engine/course/id.ts";
import { findMode } from "../../engine/modes.ts";
import { encodeReplay } from "../../engine/replay.ts";
import { games } from "../../games/rules.ts";
import type { CourseRecord } from "../../protocol/courses.ts";
import { LRUCache } from "lru-cache";

/** A course with the house's run. */
export type HouseCourse = CourseRecord & { readonly ace: number };

function describe(solved: Solved, tour: number | null): HouseCourse {
  const code = encodeCourse(solved.course);
  const known = { id: courseId(code), game: solved.course.game, code, ace: aceOf(solved), tour };
  return { ...known, maker: null, name: null, replay: encodeReplay(routeReplay(solved)) };
}

const TOUR = new Map(
  games.flatMap(({ courses }) => courses?.tour.map((solved, at) => describe(solved, at + 1)) ?? [])
    .map((course) => [course.id, course]),
);

export function tourCourse(id: string): HouseCourse | undefined {
  return TOUR.get(id);
}

const dailies = new LRUCache<string, HouseCourse>({ max: 200 });

/** Nothing for a game without courses. */
export function dayCourse(game: string, day: string): HouseCourse | undefined {
  const courses = findMode(games, { game })?.entry.courses;
  const key = `${game} ${day}`;
  if (courses && !dailies.has(key)) dailies.set(key, describe(dailyCourse(courses, day), null));
  return dailies.get(key);
}
