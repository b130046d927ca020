/** The courses of a group, with who holds each and which the viewer has not cleared. */

import type { ComponentChildren, JSX } from "preact";
import { formatScore } from "../../engine/about.ts";
import { findMode, type GameList } from "../../engine/modes.ts";
import type { GroupCourses } from "../../protocol/courses.ts";
import * as addresses from "../addresses.ts";
import { Name } from "./rows.tsx";
import { say } from "./words.ts";

export type GroupCourse = GroupCourses["courses"][number];

interface Props {
  readonly games: GameList;
  /** The group's. */
  readonly code: string;
  readonly courses: readonly GroupCourse[];
  /** The viewer is a member, and their times are in `courses`. */
  readonly hasTimes: boolean;
  /** Under the list. */
  readonly children?: ComponentChildren;
}

/** A course's picture, game and holder, inside its row. */
export function CourseLabel(
  { games, course }: { games: GameList; course: GroupCourse },
): JSX.Element {
  const { id, game, holder } = course;
  return (
    <>
      <img class="poster" src={addresses.coursePicture(id)} alt="" loading="lazy" />
      <span class="who">
        {findMode(games, { game })?.game.title}{" "}
        <small class="under">
          {holder
            ? say.heldBy({
              name: <Name name={holder.name} />,
              score: formatScore("quickest", holder.ticks),
            })
            : say.firstPlaceIsOpen()}
        </small>
      </span>
    </>
  );
}

export function CourseList(
  { games, code, courses, hasTimes, children }: Props,
): JSX.Element | null {
  if (courses.length === 0 && !children) return null;
  return (
    <section class="card standings">
      <h2>{say.courses()}</h2>
      <ul class="rows group-courses">
        {courses.map((course) => (
          <li key={course.id}>
            <a href={addresses.course(course.id, { group: code })}>
              <CourseLabel games={games} course={course} />
              {hasTimes && (course.ticks === null
                ? <mark class="to-clear">{say.notCleared()}</mark>
                : <b class="result" translate={false}>✓ {formatScore("quickest", course.ticks)}
                </b>)}
            </a>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
