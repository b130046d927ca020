/** What the API takes and answers about courses. */

import * as v from "valibot";
import { BoardEntry } from "./answers.ts";
import { CourseId } from "./requests.ts";

const Integer = v.pipe(v.number(), v.integer());

/** `GET /api/v1/courses/ID`, and `POST /api/v1/courses`. */
export const CourseRecord = v.object({
  id: v.string(),
  game: v.string(),
  code: v.string(),
  /** The id of the player who published it. The Tour's courses and the dailies have none. */
  maker: v.nullable(v.string()),
  /** The maker's name. */
  name: v.nullable(v.string()),
  /** The ticks that earn the ace medal. Null until the course is published. */
  ace: v.nullable(Integer),
  /** The run that set the ace's time, while there is one to show. */
  replay: v.nullable(v.string()),
  /** Its number in its game's Tour. */
  tour: v.nullable(Integer),
});

/** `GET /api/v1/groups/CODE/courses`, newest first. */
export const GroupCourses = v.object({
  /** Only the group's maker can add one. */
  makerOnly: v.boolean(),
  courses: v.array(v.object({
    ...v.omit(CourseRecord, ["replay"]).entries,
    /** The member who added it. */
    addedBy: v.string(),
    /** The member with the quickest clear. */
    holder: v.nullable(BoardEntry),
    /** How many members have cleared it. */
    clears: Integer,
    /** The best of the `player` asked about, if they have cleared it. */
    ticks: v.nullable(Integer),
  })),
});

/** `GET /api/v1/me/courses`: those that the player has published, newest first. */
export const OwnCourses = v.object({
  courses: v.array(v.pick(CourseRecord, ["id", "game", "code"])),
});

export const PublishRequest = v.object({ replay: v.string("The replay must be text.") });

export const GroupCoursesQuery = v.object({
  player: v.optional(
    v.pipe(v.string(), v.description("Gives this member's times."), v.maxLength(200)),
  ),
});

export const AddCourseRequest = v.object({ course: CourseId });

export const GroupCoursesRequest = v.object({ makerOnly: v.boolean() });

export type CourseRecord = v.InferOutput<typeof CourseRecord>;
export type OwnCourses = v.InferOutput<typeof OwnCourses>;
export type GroupCourses = v.InferOutput<typeof GroupCourses>;
