/** The pages of courses: the Tour, a day's challenge, one course, and the editor. */

import { formatScore } from "../../engine/about.ts";
import { encodeCourse } from "../../engine/course/code.ts";
import { courseId } from "../../engine/course/id.ts";
import { isDay } from "../../engine/daily.ts";
import { COURSE_MODE, findMode, slug } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";
import * as addresses from "../../pages/addresses.ts";
import { isolate } from "../../pages/boards/isolate.ts";
import { say as boards } from "../../pages/boards/words.ts";
import { dailyNumber } from "../../pages/daily_number.ts";
import type { Page } from "../../pages/document.tsx";
import { Loading } from "../../pages/loading.tsx";
import type { Route } from "../../pages/routes.ts";
import type { CourseRecord } from "../../protocol/courses.ts";
import { dayOf } from "../../protocol/periods.ts";
import { dayCourse, tourCourse } from "../store/house_courses.ts";
import { type Found, homeCard } from "./cards.ts";
import { coursePoster } from "./course_pictures.ts";
import { say } from "./words.ts";

function loading(title: string, part: string, description = COURSE_MODE.blurb): Page {
  return { title, description, needs: [part], body: <Loading title={title} /> };
}

function titleOf({ name, tour }: CourseRecord): string {
  if (name) return say.courseBy({ name: isolate(name) });
  return tour ? say.tourCourse({ number: tour }) : COURSE_MODE.title;
}

/** Its preview shows the field, and the rival's time or else the ace's. */
export function coursePage(
  path: string,
  course: CourseRecord,
  rival?: { readonly name: string; readonly ticks: number },
  title = titleOf(course),
): Found {
  const { game } = findMode(games, course)!;
  const ticks = rival?.ticks ?? course.ace;
  const time = ticks === null ? undefined : formatScore(COURSE_MODE.ranking, ticks);
  return {
    path,
    // A course is reached only by its link, so search engines are kept away.
    page: { ...loading(title, "tour", time && say.timeToBeat({ time })), secret: !course.tour },
    card: {
      poster: coursePoster(game.id, course.code),
      kicker: game.title,
      title: rival?.name ?? title,
      rows: [],
      headline: time ?? game.title,
      button: time ? say.beatThisTime() : say.playNow(),
      footer: say.collectEverything(),
    },
  };
}

/** Those that need nothing from the store. Nothing, if the address names no such game or course. */
export function findCoursePage(
  { page, parts: [first, number] }: Route,
  daily?: string | null,
): Found | undefined {
  const card = homeCard(games);
  if (page === "course") {
    return first
      ? undefined
      : { path: addresses.carriedCourse(""), card, page: loading(COURSE_MODE.title, "tour") };
  }
  const found = findMode(games, { game: first, mode: COURSE_MODE.id });
  if (first && !found) return undefined;
  if (page === "make") {
    return { path: addresses.make(first), card, page: loading(say.makeCourse(), "editor") };
  }
  if (found && page === "challenge") {
    const today = dayOf(Date.now());
    const past = daily && isDay(daily) && daily < today ? daily : undefined;
    const course = dayCourse(found.game.id, past ?? today)!;
    return coursePage(
      addresses.play(slug(found), { daily: past ?? "" }),
      course,
      undefined,
      past ? boards.dailyOfDay({ number: dailyNumber(past), day: past }) : boards.dailyTitle(),
    );
  }
  if (!number) return { path: addresses.tour(first), card, page: loading(say.theTour(), "tour") };
  const solved = found?.entry.courses?.tour[Number(number) - 1];
  const course = solved && tourCourse(courseId(encodeCourse(solved.course)));
  return course && coursePage(addresses.tour(first, Number(number)), course);
}
