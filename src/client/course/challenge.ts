/** A course that counts: where it belongs, what its medals are, and whom it is played against. */

import { encodeCourse } from "../../engine/course/code.ts";
import { aceOf, dailyCourse, routeReplay, type Solved } from "../../engine/course/courses.ts";
import { encodeReplay } from "../../engine/replay.ts";
import { dailyNumber } from "../../pages/daily_number.ts";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import { today } from "../data/clock.ts";
import { formatDay } from "../../words/intl.ts";
import { type LoadedCourse, openCourse } from "./loaded_course.ts";
import { say } from "./words.ts";

/** Somebody's clear, whose ghost is raced. */
export interface CourseRival {
  /** A run that came in a link has none. */
  readonly name?: string;
  readonly replay: string;
  readonly ticks: number;
}

export interface Challenge {
  readonly loaded: LoadedCourse;
  readonly title: string;
  /** The ace medal's ticks. Without them any clear earns bronze, and no more. */
  readonly ace?: number;
  /** The replay of the house's or the maker's clear. */
  readonly house?: string;
  readonly rival?: CourseRival;
  /** Its number in the Tour. */
  readonly tour?: number;
  /** Its tries count for this day's challenge. */
  readonly day?: string;
}

function houseChallenge(cartridge: CourseCartridge, solved: Solved): Omit<Challenge, "title"> {
  const loaded = openCourse(cartridge, encodeCourse(solved.course));
  return { loaded, ace: aceOf(solved), house: encodeReplay(routeReplay(solved)) };
}

/** `number` counts from 1, and the Tour must have it. */
export function tourChallenge(cartridge: CourseCartridge, number: number): Challenge {
  const solved = cartridge.tour[number - 1];
  const title = say.tourTitle({ world: cartridge.worldName(solved.course.world), number });
  return { ...houseChallenge(cartridge, solved), title, tour: number };
}

function dailyChallenge(cartridge: CourseCartridge, day: string): Challenge {
  const title = say.dailyTitle({ number: dailyNumber(day) });
  return { ...houseChallenge(cartridge, dailyCourse(cartridge, day)), title, day };
}

/** Today's challenge, or an earlier day's course, whose tries do not count for that day. */
export function challengeOn(cartridge: CourseCartridge, day: string): Challenge {
  const challenge = dailyChallenge(cartridge, day);
  if (day === today()) return challenge;
  return { ...challenge, day: undefined, title: say.pastDailyTitle({ day: formatDay(day) }) };
}

/** Any course. One of the Tour's is known as such, however it was reached. */
export function challengeOf(cartridge: CourseCartridge, code: string): Challenge {
  const number = cartridge.tour.findIndex(({ course }) => encodeCourse(course) === code) + 1;
  if (number > 0) return tourChallenge(cartridge, number);
  const loaded = openCourse(cartridge, code);
  return { loaded, title: say.courseTitle({ game: loaded.game.title }) };
}
