/** What a replay comes to. The same code runs in Deno and, bundled, in each browser. */

import { dailyCourse } from "../../src/engine/course/courses.ts";
import { decodeReplay } from "../../src/engine/replay.ts";
import { verdictOf, verifyPartial } from "../../src/engine/verify.ts";
import { games } from "../../src/games/rules.ts";

/** The verdict, and the whole last state, which shows a difference that the score would hide. */
export function resultOf(text: string) {
  const run = verifyPartial(games, decodeReplay(text));
  return { verdict: verdictOf(run), state: JSON.stringify(run.state) };
}

/** Each game's challenge of that day. The server refuses a run of any other course. */
export function challengesOf(day: string) {
  return games.flatMap(({ courses }) => courses ? dailyCourse(courses, day) : []);
}
