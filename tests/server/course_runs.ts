/** Courses that anyone clears by holding Up, at a speed of the test's choosing. */

import { playOut } from "../../src/engine/autoplay.ts";
import { placedOn, withLetter } from "../../src/engine/course/course.ts";
import { courseSetup } from "../../src/engine/course/courses.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { replayOf } from "../../src/engine/run.ts";
import { meteorEvader } from "../../src/games/meteor_evader/game.ts";
import { moveInput } from "../../src/games/meteor_evader/rules/input.ts";

const { kit, rules } = meteorEvader.courses;

/** Stars above the start. Each number up to 31 gives another course. */
export function straightCourse(number) {
  let [course] = kit.blanks;
  const [{ column, row }] = placedOn(course);
  for (let step = 0; step <= 5; step++) {
    if ((number | 32) >> step & 1) {
      course = withLetter(course, { column, row: row - 1 - step }, "*");
    }
  }
  return course;
}

/** `speed` is from 1 to 6. */
export function straightRun(number, speed) {
  const setup = courseSetup(straightCourse(number));
  const run = playOut({ course: [rules] }, setup, [{ input: () => moveInput(0, -speed) }]);
  return { replay: encodeReplay(replayOf(run)), ticks: run.ticks };
}
