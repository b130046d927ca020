/** Fetches a game's courses, and puts one of them on the stage. No other mode loads this. */

import type { Course } from "../../engine/course/course.ts";
import { readCourse } from "../../engine/course/kit.ts";
import { COURSE_MODE } from "../../engine/modes.ts";
import type { Revisions } from "../../engine/rules.ts";
import type { CatalogEntry, CourseCartridge, Screen } from "../../stage/cartridge.ts";
import { recoverable } from "../ui/recover.ts";

/** The game must have `about.hasCourses`. */
export async function loadCourses(entry: CatalogEntry): Promise<CourseCartridge> {
  return (await recoverable(entry.loadCourses!())).default;
}

export interface CourseParts {
  readonly course: Course;
  readonly revisions: Revisions;
  readonly screen: Screen;
}

/** Throws a `CourseError` for a code that cannot be played. */
export function courseParts(cartridge: CourseCartridge, code: string): CourseParts {
  const course = readCourse(cartridge.kit, code);
  const revisions = { [COURSE_MODE.id]: [cartridge.rules] };
  return { course, revisions, screen: cartridge.screen(course) };
}
