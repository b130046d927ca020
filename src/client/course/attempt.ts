/** One try of a course, beside its ghosts. */

import { formatSeconds } from "../../engine/about.ts";
import { courseSetup } from "../../engine/course/courses.ts";
import { courseMedal, medalTicks } from "../../engine/course/medals.ts";
import { PICTURE_SIDE } from "../../engine/course/picture.ts";
import type { CourseState } from "../../engine/course/rules.ts";
import { createLocalDriver, type LocalDriver } from "../../engine/local_driver.ts";
import { startPlayback } from "../../engine/playback.ts";
import { decodeReplay, type Origin, type Replay } from "../../engine/replay.ts";
import { type Run, startRun } from "../../engine/run.ts";
import { ReplayError } from "../../engine/track.ts";
import { say as common } from "../../engine/words.ts";
import type { Figure } from "../../stage/cartridge.ts";
import type { Controller } from "../../stage/commands.ts";
import type { GoalBar } from "../game/dashboard.ts";
import type { LoadedCourse } from "./loaded_course.ts";
import { say } from "./words.ts";

export interface Ghost {
  readonly replay: Replay;
  /** The tick at which it had only so many prizes left. */
  readonly splits: ReadonlyMap<number, number>;
}

export interface Attempt {
  readonly driver: LocalDriver;
  readonly controllers: readonly Controller[];
  /** Against the first ghost, at the last prize that was collected. */
  lead?: Figure;
}

const prizesLeft = ({ state }: Run): number => (state as CourseState).left;

/** Nothing, for a replay that is damaged or of another course: one can play without it. */
export function readGhost({ revisions, code }: LoadedCourse, text: string): Ghost | undefined {
  try {
    const replay = decodeReplay(text);
    if (replay.course !== code) return undefined;
    const { run, step } = startPlayback(revisions, replay);
    const splits = new Map([[prizesLeft(run), 0]]);
    while (step()) if (!splits.has(prizesLeft(run))) splits.set(prizesLeft(run), run.ticks);
    return { replay, splits };
  } catch (error) {
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}

function leadOver(ghostTicks: number, ticks: number): Figure {
  const label = ticks <= ghostTicks ? say.ahead() : say.behind();
  return { key: "lead", label, value: formatSeconds(Math.abs(ghostTicks - ticks)) };
}

export function openAttempt(
  { revisions, course, screen }: LoadedCourse,
  ghosts: readonly Ghost[],
  origin?: Origin,
): Attempt {
  const run = startRun(revisions, courseSetup(course, origin), 1);
  const controllers = [screen.controls.controller(0)];
  const driver = createLocalDriver({
    run,
    sources: controllers,
    ghosts: ghosts.map(({ replay }) => startPlayback(revisions, replay)),
  });
  const attempt: Attempt = { driver, controllers };
  let left = prizesLeft(run);
  driver.listen(() => {
    if (prizesLeft(run) === left) return;
    left = prizesLeft(run);
    const split = ghosts[0]?.splits.get(left);
    if (split) attempt.lead = leadOver(split, run.ticks);
  });
  return attempt;
}

/** The best medal that is still in reach, with a bar that drains toward its time. */
export function medalInReach(ace: number, ticks: number): GoalBar {
  const medal = courseMedal(ace, ticks);
  const limit = medalTicks(ace, medal);
  const figure = limit === Infinity ? "" : formatSeconds(limit);
  return { name: common.medal({ medal }), figure, fill: 1 - ticks / limit, medal };
}

/** A point of a course's picture, from 0 to `PICTURE_SIDE`. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

/** Where the player's piece stands. */
export function placeOf({ screen: { view } }: LoadedCourse, { state }: Run): Place | undefined {
  const piece = view.piece?.(state, { blend: 1, seconds: 0 }, 0);
  const scale = PICTURE_SIDE / view.size;
  return piece && { x: piece.x * scale, y: piece.y * scale };
}
