/** A course with all that it takes to play it. */

import { courseId } from "../../engine/course/id.ts";
import { COURSE_MODE, findMode } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import { type CourseParts, courseParts, loadCourses } from "../game/courses.ts";
import { type LoadedMode, NothingToPlay } from "../game/loaded_mode.ts";
import { say } from "./words.ts";

export interface LoadedCourse extends LoadedMode, CourseParts {
  readonly cartridge: CourseCartridge;
  readonly code: string;
  readonly id: string;
}

/** Throws `NothingToPlay` for a game that has no courses. */
export async function loadCoursesOf(game?: string): Promise<CourseCartridge> {
  const found = findMode(catalog, { game, mode: COURSE_MODE.id });
  if (!found) throw new NothingToPlay(say.noCourses());
  return await loadCourses(found.entry);
}

/** Throws a `CourseError` for a code that cannot be played. */
export function openCourse(cartridge: CourseCartridge, code: string): LoadedCourse {
  const parts = courseParts(cartridge, code);
  const { game } = findMode(catalog, parts.course)!;
  return { game, mode: COURSE_MODE, cartridge, code, id: courseId(code), ...parts };
}
