/** How far a player has come in one game's Tour. */

import { encodeCourse } from "../../engine/course/code.ts";
import type { Course } from "../../engine/course/course.ts";
import type { Courses } from "../../engine/course/courses.ts";
import { courseId } from "../../engine/course/id.ts";
import { courseBests } from "../data/course_scores.ts";
import type { Score } from "../data/scores.ts";

/** So many uncleared courses are open at once, so that no single one blocks the way. */
const OPEN_AHEAD = 3;

export interface Stop {
  /** From 1. */
  readonly number: number;
  readonly course: Course;
  readonly best?: Score;
  readonly open: boolean;
}

const ids = new WeakMap<Course, string>();

function idOf(course: Course): string {
  if (!ids.has(course)) ids.set(course, courseId(encodeCourse(course)));
  return ids.get(course)!;
}

export function stopsOf(owner: string, { tour }: Pick<Courses, "tour">): Stop[] {
  const bests = courseBests(owner);
  let uncleared = 0;
  return tour.map(({ course }, index) => {
    const best = bests.get(idOf(course));
    return { number: index + 1, course, best, open: !!best || ++uncleared <= OPEN_AHEAD };
  });
}

/** The next open course after this one; or past the last, one that was left out on the way. */
export function stopAfter(stops: readonly Stop[], number: number): Stop | undefined {
  return stops.slice(number).find(({ open }) => open) ??
    stops.find((stop) => !stop.best && stop.number !== number);
}
