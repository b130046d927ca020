/** Checks the rounds that a new room asks for. */

import { CourseError, encodeCourse } from "../../engine/course/code.ts";
import { readCourse } from "../../engine/course/kit.ts";
import { allModes, COURSE_MODE, findMode, slug } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";
import type { PlannedRound } from "../../protocol/room.ts";
import { Refusal } from "../failures.ts";

/** The round as the room keeps it: a course has its code, and its number if it is in the Tour. */
export function planRound({ game, mode, seconds, course, tour }: PlannedRound): PlannedRound {
  const found = mode && findMode(games, { game, mode });
  if (!found) {
    const modes = allModes(games).map(slug).join(", ");
    throw new Refusal(400, `rounds: There is no mode ${game}/${mode}. There are ${modes}.`);
  }
  const { courses } = found.entry;
  if (found.mode !== COURSE_MODE || !courses) return { game, mode, seconds };
  const codes = courses.tour.map((solved) => encodeCourse(solved.course));
  const code = course ?? codes[(tour ?? 0) - 1];
  if (code === undefined) {
    const message = `rounds: A course needs its code, or a tour from 1 to ${codes.length}.`;
    throw new Refusal(400, message);
  }
  try {
    readCourse(courses.kit, code);
  } catch (error) {
    throw error instanceof CourseError ? new Refusal(400, `rounds: ${error.message}`) : error;
  }
  return { game, mode, seconds, course: code, tour: codes.indexOf(code) + 1 || undefined };
}
