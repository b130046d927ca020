/** What the API answers. The client imports only the types, so a phone loads none of this. */

import * as v from "valibot";
import { MEDALS } from "../engine/medals.ts";

const Integer = v.pipe(v.number(), v.integer());
const Moment = v.pipe(v.string(), v.isoTimestamp());
const Day = v.pipe(v.string(), v.isoDate());
const Medal = v.nullable(v.picklist(MEDALS));
const Member = v.object({ player: v.string(), name: v.string() });

/** What a medal may ask of a run beside its score. `cleared` counts levels. */
const Feats = { badge: v.optional(v.string()), cleared: v.optional(Integer) };

/** The parameters of the message that a refusal's `reason` names. */
export const Figures = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

/** Every error, as `application/problem+json`. `code` never changes; docs/api.md lists them. */
export const Problem = v.object({
  title: v.string(),
  status: Integer,
  detail: v.string(),
  code: v.string(),
  reason: v.string(),
  figures: v.optional(Figures),
});

/** A player's best on a board. */
export const BoardEntry = v.object({
  rank: Integer,
  player: v.string(),
  name: v.string(),
  score: Integer,
  ticks: Integer,
  run: v.string(),
  /** Only on a run that earned one. */
  badge: v.optional(v.string()),
  medal: Medal,
});

/** `POST /api/v1/runs`. */
export const Receipt = v.object({
  id: v.string(),
  score: Integer,
  ticks: Integer,
  /** That of the player's best on the all-time board, if the run counts there. */
  rank: v.nullable(Integer),
  /** The id of the run's course, if it is on one. */
  course: v.optional(v.string()),
  /** Null for a player who keeps off the public boards. */
  standing: v.nullable(v.object({
    /** All time for a fresh run, its day's for a daily run, and its seed's for a race or a course. */
    board: v.picklist(["all", "daily", "seed"]),
    /** The rank that this run would hold if it were the player's best. */
    runRank: Integer,
    bestRank: Integer,
    /** The entry just ahead of the player's best. */
    above: v.nullable(BoardEntry),
  })),
  /** The rank of the player's best on that board, in the five groups that they last joined. */
  groups: v.array(v.object({ code: v.string(), name: v.string(), rank: Integer, of: Integer })),
});

/** `GET /api/v1/runs/ID`. */
export const RunRecord = v.object({
  id: v.string(),
  player: v.string(),
  name: v.string(),
  game: v.string(),
  mode: v.string(),
  revision: Integer,
  score: Integer,
  ticks: Integer,
  ...Feats,
  replay: v.string(),
});

/** `GET /api/v1/highscores/GAME/MODE`. A row imported from highscores.txt has no run. */
export const Highscores = v.object({
  scores: v.array(v.object({
    rank: Integer,
    name: v.nullable(v.string()),
    score: Integer,
    run: v.nullable(v.string()),
    /** Only where the score alone does not tell it. */
    medal: v.optional(Medal),
  })),
});

/** `GET /api/v1/boards/GAME/MODE`. */
export const Board = v.object({
  revision: Integer,
  entries: v.array(BoardEntry),
  next: v.nullable(v.string()),
  /** The mode's earlier revisions that have anyone on their all-time board, newest first. */
  earlier: v.array(Integer),
});

/**
 * `GET` and `PATCH /api/v1/groups/CODE`, `POST /api/v1/groups`, and joining with
 * `POST /api/v1/groups/CODE/members`. `DELETE …/members/PLAYER` is for that player or the maker.
 */
export const Group = v.object({
  code: v.string(),
  name: v.string(),
  /** The maker's player id. The maker is a member only after joining. */
  maker: v.string(),
  /** Only runs played from this moment on count. */
  since: v.nullable(Moment),
  members: v.array(Member),
  /** It takes no new members. */
  closed: v.boolean(),
  /** The names here and on its boards are made up. */
  nicknames: v.boolean(),
  /** What most members played last, for a big screen. */
  playing: v.nullable(v.object({ game: v.string(), mode: v.string(), daily: v.nullable(Day) })),
});

/** `GET /api/v1/me/groups/CODE`, where CODE may be one that the group had earlier. */
export const OwnGroup = v.object({
  /** The present one. */
  code: v.string(),
  /** Those whom the maker has removed. Empty for anyone but the maker. */
  removed: v.array(Member),
});

/** `GET` (404 for a new secret) and `PATCH /api/v1/me`, and `POST /api/v1/transfers/claim`. */
export const Me = v.object({
  player: v.string(),
  name: v.string(),
  /** False while the name is a made-up nickname. */
  named: v.boolean(),
  /** False keeps the player off the public boards. Their groups still list them. */
  listed: v.boolean(),
  /** Those that the player made or joined. */
  groups: v.array(v.object({ code: v.string(), name: v.string() })),
  /** When a backup was last restored, if ever. Runs sent before then may need sending again. */
  restored: v.optional(Moment),
});

/** One of a player's own runs. `GET /api/v1/runs/ID` has its replay. */
export const OwnRun = v.object({
  id: v.string(),
  game: v.string(),
  mode: v.string(),
  revision: Integer,
  /** `fresh`, `race` or a daily challenge's day. */
  origin: v.string(),
  seed: Integer,
  /** On a course: its id, the ticks of its ace medal, and its number in the Tour. */
  course: v.optional(v.string()),
  ace: v.optional(v.nullable(Integer)),
  tour: v.optional(v.nullable(Integer)),
  /** When it was played. */
  at: Moment,
  score: Integer,
  ticks: Integer,
  ...Feats,
  badge: v.nullable(v.string()),
  medal: Medal,
});

/** `GET /api/v1/me/progress`: what a player's devices must agree on, beside `Me`. */
export const Progress = v.object({
  /** For each mode and revision played: the best run of any origin, the best fresh one, and any with a better medal. */
  bests: v.array(v.object({ best: OwnRun, fresh: v.nullable(OwnRun), feat: v.optional(OwnRun) })),
  /** Every day whose challenge the player has played, oldest first. */
  days: v.array(Day),
  /** Their best in each game on the last eight of those days. */
  dailies: v.array(OwnRun),
  /** Their best on each course that they have cleared, challenges aside. */
  courses: v.array(OwnRun),
  /** When the recovery code that works was made, so that a device can tell that its own is old. */
  recovery: v.nullable(Moment),
});

/** `GET /api/v1/me/export`: a player and every run. Results in rooms, kept for a day, are not in it. */
export const Export = v.object({
  ...Me.entries,
  format: v.literal(1),
  /** The name that the player typed, while the host shows a nickname in its place. */
  typedName: v.optional(v.string()),
  runs: v.array(v.object({
    id: v.string(),
    game: v.string(),
    mode: v.string(),
    score: Integer,
    ticks: Integer,
    ...Feats,
    at: Moment,
    replay: v.string(),
  })),
});

/** `POST /api/v1/transfers`: a code that can be typed, good for one use. */
export const Transfer = v.object({ code: v.string(), expires: Moment });

/** `POST /api/v1/me/recovery`: a code for `/transfers/claim` that lasts until it is replaced. */
export const Recovery = v.object({ code: v.string(), made: Moment });

/** `GET /api/v1/time`: the server's clock and its UTC day, for a device whose own may be wrong. */
export const Time = v.object({ now: Moment, day: Day });

export type Problem = v.InferOutput<typeof Problem>;
export type Receipt = v.InferOutput<typeof Receipt>;
export type RunRecord = v.InferOutput<typeof RunRecord>;
export type Highscores = v.InferOutput<typeof Highscores>;
export type BoardEntry = v.InferOutput<typeof BoardEntry>;
export type Board = v.InferOutput<typeof Board>;
export type Group = v.InferOutput<typeof Group>;
export type Me = v.InferOutput<typeof Me>;
export type Export = v.InferOutput<typeof Export>;
export type Transfer = v.InferOutput<typeof Transfer>;
export type OwnGroup = v.InferOutput<typeof OwnGroup>;
export type OwnRun = v.InferOutput<typeof OwnRun>;
export type Progress = v.InferOutput<typeof Progress>;
export type Recovery = v.InferOutput<typeof Recovery>;
export type Time = v.InferOutput<typeof Time>;
