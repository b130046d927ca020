/** What the API takes and answers about a group's league and its ended contests. */

import * as v from "valibot";
import { isDay } from "../engine/daily.ts";
import { BoardEntry } from "./answers.ts";

const Integer = v.pipe(v.number(), v.integer());
const Moment = v.pipe(v.string(), v.isoTimestamp());
const Monday = v.pipe(v.string(), v.isoDate());

/** Members with equal points share a rank. */
const LeagueRow = v.object({
  rank: Integer,
  player: v.string(),
  name: v.string(),
  points: Integer,
});

/** A week by its Monday, and all who share its first place. */
const LeagueWeek = v.object({ week: Monday, winners: v.array(LeagueRow) });

const ContestDates = v.object({ id: v.string(), began: Moment, ended: Moment });

/** `GET /api/v1/groups/CODE/league`. */
export const League = v.object({
  /** The week asked for, or else this one. */
  week: Monday,
  /** Those who have points. */
  table: v.array(LeagueRow),
  /** The finished weeks in which anyone had points, newest first. */
  weeks: v.array(LeagueWeek),
  /** Last week and its leaders, during the day for which it still takes runs. */
  closing: v.nullable(LeagueWeek),
  /** The ended contests, newest first. */
  contests: v.array(ContestDates),
});

/** `GET /api/v1/groups/CODE/contests/ID`: each board that had anyone on it when it ended. */
export const Contest = v.object({
  ...ContestDates.entries,
  boards: v.array(v.object({
    game: v.string(),
    mode: v.string(),
    /** The id of one of the group's courses. */
    course: v.optional(v.string()),
    entries: v.array(BoardEntry),
  })),
});

export const LeagueQuery = v.object({
  week: v.optional(v.pipe(
    v.string(),
    v.description("Any day of the week whose table to give."),
    v.check(isDay, "It must be a date, as 2027-01-31."),
  )),
});

export type LeagueRow = v.InferOutput<typeof LeagueRow>;
export type LeagueWeek = v.InferOutput<typeof LeagueWeek>;
export type League = v.InferOutput<typeof League>;
export type Contest = v.InferOutput<typeof Contest>;
