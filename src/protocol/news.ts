/** What the API tells a player of their friends, and takes about their streak. */

import * as v from "valibot";
import { isDay } from "../engine/daily.ts";
import { MAX_DAYS_SENT } from "./periods.ts";

const Integer = v.pipe(v.number(), v.integer());
const Result = v.object({ score: Integer, ticks: Integer });
const Member = { player: v.string(), name: v.string() };
const GroupName = v.object({ code: v.string(), name: v.string() });

/** An `id` stays the same while the news does, so a device can tell what it has shown. */
const Dated = { id: v.string(), at: v.pipe(v.string(), v.isoTimestamp()) };

const Run = {
  ...Member,
  ...Result.entries,
  run: v.string(),
  game: v.string(),
  mode: v.string(),
  course: v.optional(v.string()),
};

const NewsItem = v.variant("kind", [
  /** A run has passed the player's best, which is `yours`. `daily` is the day of its challenge. */
  v.object({
    kind: v.literal("beaten"),
    ...Dated,
    ...Run,
    yours: Result,
    daily: v.optional(v.string()),
  }),
  /** Somebody has cleared a course that the player made, in a slower time. */
  v.object({ kind: v.literal("cleared"), ...Dated, ...Run }),
  /** A group has a new course, which the player has not cleared. */
  v.object({
    kind: v.literal("course"),
    ...Dated,
    group: GroupName,
    game: v.string(),
    course: v.string(),
  }),
  /** A group's week has closed. */
  v.object({
    kind: v.literal("week"),
    ...Dated,
    group: GroupName,
    week: v.string(),
    winners: v.array(v.object(Member)),
  }),
]);

/** `GET /api/v1/me/news`. */
export const News = v.object({
  /** Of the last seven days, newest first. */
  news: v.array(NewsItem),
  /** In this week's league of the group that the player last joined. No points, no rank. */
  place: v.nullable(v.object({ group: GroupName, rank: v.nullable(Integer) })),
});

/** `POST /api/v1/me/days`. */
export const DaysRequest = v.object({
  days: v.pipe(
    v.array(v.pipe(v.string(), v.check(isDay, "It must be a date, as 2027-01-31."))),
    v.maxLength(MAX_DAYS_SENT),
  ),
});

export type NewsItem = v.InferOutput<typeof NewsItem>;
export type News = v.InferOutput<typeof News>;
