/** Files a cleared course among the player's scores, and in the outbox. */

import { courseId } from "../../engine/course/id.ts";
import { courseMedal } from "../../engine/course/medals.ts";
import { COURSE_MODE } from "../../engine/modes.ts";
import { encodeReplay } from "../../engine/replay.ts";
import { replayOf, type Run } from "../../engine/run.ts";
import { now } from "../data/clock.ts";
import { courseBests, tourMedals } from "../data/course_scores.ts";
import { medalCount } from "../data/looks.ts";
import { flushOutbox } from "../data/outbox.ts";
import { keepScore, type Score } from "../data/scores.ts";
import type { Challenge } from "./challenge.ts";

/** A clear, and what its player had before it. */
export interface Clear {
  readonly score: Score;
  readonly bestBefore?: Score;
  /** In the whole arcade, and in the course's world. */
  readonly medalsBefore: number;
  readonly worldMedalsBefore: number;
}

/** The run must have cleared its course. Without the ace's ticks it earns bronze. */
export function keepClear(
  owner: string,
  run: Run,
  { ace, tour }: Pick<Challenge, "ace" | "tour">,
): Score {
  const { ticks, setup: { course, ...setup } } = run;
  const result = {
    ...setup,
    // The code is in the replay, and would only make the list of scores slow to read.
    courseId: courseId(course!),
    tour,
    medal: ace ? courseMedal(ace, ticks) : "bronze",
    score: ticks,
    ticks,
    owner,
    at: now(),
    status: "waiting",
  } as const;
  const score = keepScore(result, encodeReplay(replayOf(run)), COURSE_MODE);
  flushOutbox();
  return score;
}

/** The same, for a screen that tells what the clear has earned. */
export function saveClear(owner: string, challenge: Challenge, run: Run): Clear {
  const { id, game, course } = challenge.loaded;
  return {
    bestBefore: courseBests(owner).get(id),
    medalsBefore: medalCount(owner),
    worldMedalsBefore: tourMedals(owner, game.id, course.world),
    score: keepClear(owner, run, challenge),
  };
}
