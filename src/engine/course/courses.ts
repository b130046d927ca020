/** What a game gives in order to have the mode `course`. All else knows none of its pieces. */

import { dailySeed, weekdayOf } from "../daily.ts";
import type { SkillName } from "../human.ts";
import { COURSE_MODE } from "../modes.ts";
import type { Origin, Replay, Setup } from "../replay.ts";
import type { InputSource, Rules } from "../rules.ts";
import { decodeTrack, type Track, trackTicks } from "../track.ts";
import { encodeCourse } from "./code.ts";
import type { Course } from "./course.ts";
import type { Kit } from "./kit.ts";
import type { Art } from "./picture.ts";

/** A course, with the inputs of a run that clears it. That run's time is the ace medal. */
export interface Solved {
  readonly course: Course;
  /** As `encodeTrack` writes it. */
  readonly route: string;
}

/** The hardest that `generate` is asked for. The easiest is 0. */
export const HARDEST = 6;

/** The part that phones load too. */
export interface Courses<State = unknown, Event = unknown> {
  /** From `courseRules`. A course's code fixes its rules, so there is one revision. */
  readonly rules: Rules<State, Event>;
  readonly kit: Kit;
  readonly art: Art;
  /** In the order of play, eight to a world. A released course never changes. */
  readonly tour: readonly Solved[];
  /**
   * Lays a route and builds a course round it, with no search. Every daily challenge comes from
   * it, so a released result never changes.
   */
  generate(seed: number, difficulty: number): Solved;
}

export interface CourseHumanOptions {
  readonly course: Course;
  /** A run that clears it. The player knows it, as a person does after a few tries. */
  readonly route: Track;
  /** Seeds the player's own mistakes. */
  readonly seed: number;
  readonly skill: SkillName;
}

/** The simulated players, which only the command line and the tests need. */
export interface CoursePlayers<State = unknown> {
  /** Searches the real rules for a run that clears the course. It gives up in a few seconds. */
  solve(course: Course): Track | undefined;
  human(options: CourseHumanOptions): InputSource<State>;
}

/** A day's challenge: easy on Monday, and hard by the weekend. */
export function dailyCourse({ kit, generate }: Courses, day: string): Solved {
  return generate(dailySeed(kit.blanks[0].game, day), weekdayOf(day));
}

/** How a try of the course begins. */
export function courseSetup(course: Course, origin: Origin = { kind: "fresh" }): Setup {
  const code = encodeCourse(course);
  return { game: course.game, mode: COURSE_MODE.id, revision: 1, seed: 0, origin, course: code };
}

/** The run that came with the course. */
export function routeReplay({ course, route }: Solved, origin?: Origin): Replay {
  return { ...courseSetup(course, origin), tracks: [decodeTrack(route)] };
}

/** The ticks of the run that came with the course. */
export function aceOf({ route }: Solved): number {
  return trackTicks(decodeTrack(route));
}
