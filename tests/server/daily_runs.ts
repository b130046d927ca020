/** Clears of the daily challenges: real ones, and ones put straight into the store. */

import { dailyCourse, routeReplay } from "../../src/engine/course/courses.ts";
import { findMode } from "../../src/engine/modes.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { games } from "../../src/games/rules.ts";
import { courseSeed } from "../../src/server/store/courses.ts";
import { dayCourse } from "../../src/server/store/house_courses.ts";

/** The house's route, as a try at that day's challenge. */
export function dailyClear(game, day) {
  const route = routeReplay(dailyCourse(findMode(games, { game }).entry.courses, day));
  return { replay: encodeReplay({ ...route, origin: { kind: "daily", day } }) };
}

/** For `putRun`. */
export function madeClear(game, day, ticks) {
  const course = dayCourse(game, day);
  const rules = { game, mode: "course", revision: 1, ranking: "quickest" };
  return { ...rules, course, seed: courseSeed(course.id), origin: day, score: ticks, ticks };
}
