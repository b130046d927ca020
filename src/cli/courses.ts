/** The commands for courses: listing, clearing and measuring them. They need no server or store. */

import { formatSeconds } from "../engine/about.ts";
import { playOut } from "../engine/autoplay.ts";
import { CourseError, encodeCourse } from "../engine/course/code.ts";
import type { Course } from "../engine/course/course.ts";
import { aceOf, courseSetup, dailyCourse, type Solved } from "../engine/course/courses.ts";
import { courseId } from "../engine/course/id.ts";
import { readCourse } from "../engine/course/kit.ts";
import { CLEARED } from "../engine/course/rules.ts";
import { isDay } from "../engine/daily.ts";
import { SKILL_NAMES, type SkillName } from "../engine/human.ts";
import { COURSE_MODE } from "../engine/modes.ts";
import type { Origin } from "../engine/replay.ts";
import type { Game, InputSource } from "../engine/rules.ts";
import type { Run } from "../engine/run.ts";
import { decodeTrack, encodeTrack, playTrack, type Track } from "../engine/track.ts";
import { DAY_MS, dayOf } from "../protocol/periods.ts";
import { HostError } from "../server/failures.ts";
import { type CliCommand, type Options, table, UsageError, wholeNumber } from "./command.ts";
import { findGame } from "./modes.ts";

type GameCourses = NonNullable<Game["courses"]>;

const DEFAULT_TRIES = 50;
const MAX_TRIES = 1000;
const MAX_DAYS = 3660;

function coursesOf(gameId: string): GameCourses {
  const { courses } = findGame(gameId);
  if (!courses) throw new UsageError(`${gameId} has no courses.`);
  return courses;
}

function readDay(flag: string, text: string): string {
  if (isDay(text)) return text;
  throw new UsageError(`--${flag} must be a date, as 2027-01-31, not "${text}".`);
}

function play(courses: GameCourses, course: Course, source: InputSource, origin?: Origin): Run {
  return playOut({ [COURSE_MODE.id]: [courses.rules] }, courseSetup(course, origin), [source]);
}

/** The code may come as the editor's link, or with the space that pasting adds. */
function readTypedCourse({ kit }: GameCourses, text: string): Course {
  try {
    return readCourse(kit, text.trim().split("#").at(-1)!);
  } catch (error) {
    if (error instanceof CourseError) throw new HostError(error.message);
    throw error;
  }
}

/** The course that the options name, with the house's route if it has one. */
function chooseCourse(
  courses: GameCourses,
  { course: code, daily }: Options,
): { course: Course; route?: string; origin?: Origin } {
  if ((code === undefined) === (daily === undefined)) {
    throw new UsageError("The mode course needs either --course CODE or --daily DAY.");
  }
  if (daily !== undefined) {
    const day = readDay("daily", daily);
    return { ...dailyCourse(courses, day), origin: { kind: "daily", day } };
  }
  const course = readTypedCourse(courses, code!);
  const canonical = encodeCourse(course);
  return courses.tour.find((known) => encodeCourse(known.course) === canonical) ?? { course };
}

function solved(courses: GameCourses, course: Course): Track {
  const route = courses.solve(course);
  if (!route) throw new HostError("No way to clear this course was found.");
  return route;
}

/** For `autoplay`: a run that clears the course, or with a skill one try, cleared or not. */
export function playCourse(gameId: string, options: Options, seed: number, skill?: SkillName): Run {
  const courses = coursesOf(gameId);
  const { course, route: known, origin } = chooseCourse(courses, options);
  const route = known === undefined ? solved(courses, course) : decodeTrack(known);
  const source = skill ? courses.human({ course, route, seed, skill }) : playTrack(route);
  return play(courses, course, source, origin);
}

function describe(solved: Solved, more: object): string {
  const code = encodeCourse(solved.course);
  return JSON.stringify({ ...more, id: courseId(code), code, ace: aceOf(solved) });
}

/** The ticks of those of so many tries that clear it. */
function clears(courses: GameCourses, known: Solved, skill: SkillName, tries: number): number[] {
  const { course } = known;
  const route = decodeTrack(known.route);
  return Array.from(
    { length: tries },
    (_, at) => play(courses, course, courses.human({ course, route, seed: at + 1, skill })),
  ).filter(({ outcome }) => outcome?.ending === CLEARED).map(({ ticks }) => ticks);
}

function middleTime(ticks: readonly number[]): string {
  const sorted = ticks.toSorted((a, b) => a - b);
  return sorted.length > 0 ? formatSeconds(sorted[sorted.length >> 1]) : "-";
}

/**
 * A row for each course, and then for each world. For each skill it has the share of tries that
 * clear, their middle time, and how many times there are among them.
 */
function figures(courses: GameCourses, tries: number): string[][] {
  const tried = courses.tour.map((known) => ({
    world: known.course.world,
    ace: aceOf(known),
    bySkill: SKILL_NAMES.map((skill) => clears(courses, known, skill, tries)),
  }));
  const row = (name: string, some: typeof tried): string[] => [
    name,
    middleTime(some.map(({ ace }) => ace)),
    ...SKILL_NAMES.flatMap((_, skill) => {
      const times = some.flatMap(({ bySkill }) => bySkill[skill]);
      const share = Math.round(100 * times.length / tries / some.length);
      return [`${share} %`, middleTime(times), String(new Set(times).size)];
    }),
  ];
  return [
    ...tried.map((one, at) => row(String(at + 1), [one])),
    ...[...Map.groupBy(tried, ({ world }) => world)].map(([world, some]) =>
      row(`World ${world + 1}`, some)
    ),
  ];
}

export const courseCommands: readonly CliCommand[] = [{
  name: "courses",
  operands: ["GAME"],
  options: { daily: "DAY" },
  summary: "Print the Tour, or that day's course: a line of JSON each, with the ace in ticks.",
  run([gameId], { daily }): string {
    const courses = coursesOf(gameId);
    if (daily === undefined) {
      return courses.tour.map((known, at) => describe(known, { number: at + 1 })).join("\n");
    }
    const day = readDay("daily", daily);
    return describe(dailyCourse(courses, day), { number: null, day });
  },
}, {
  name: "course-figures",
  operands: ["GAME"],
  options: { tries: "N" },
  summary: "Print how the simulated players do on each course and world of the Tour.",
  run([gameId], options): string {
    const courses = coursesOf(gameId);
    const tries = wholeNumber("tries", options.tries ?? String(DEFAULT_TRIES), 1, MAX_TRIES);
    return table([
      ["Course", "Ace", ...SKILL_NAMES.flatMap((skill) => [`${skill} clears`, "median", "times"])],
      ...figures(courses, tries),
    ]);
  },
}, {
  name: "course-route",
  operands: ["GAME", "NUMBER"],
  summary:
    "Search for a route through a course of the Tour, and print it for the game's routes.ts.",
  run([gameId, number]): string {
    const courses = coursesOf(gameId);
    const known = courses.tour[Number(number) - 1];
    if (!known) throw new UsageError(`The Tour's courses are 1 to ${courses.tour.length}.`);
    return encodeTrack(solved(courses, known.course));
  },
}, {
  name: "check-dailies",
  operands: ["GAME"],
  options: { from: "DAY", days: "N" },
  summary: "Play each day's challenge by its route, for two years from today by default.",
  run([gameId], { from = dayOf(Date.now()), days = "731" }): string {
    const first = Date.parse(readDay("from", from));
    const times = Array.from({ length: wholeNumber("days", days, 1, MAX_DAYS) }, (_, at) => {
      const day = dayOf(first + at * DAY_MS);
      const { outcome, ticks } = playCourse(gameId, { daily: day }, 0);
      if (outcome?.ending !== CLEARED) {
        throw new HostError(`The challenge of ${day} was not cleared.`);
      }
      return ticks;
    });
    const [least, most] = [Math.min(...times), Math.max(...times)].map(formatSeconds);
    return `Cleared all ${times.length} challenges, in ${least} to ${most} s.`;
  },
}];
