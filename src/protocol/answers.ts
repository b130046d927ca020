/** What the API answers. The client imports only the types, so a phone loads none of this. */

import * as v from "valibot";

const Integer = v.pipe(v.number(), v.integer());
const Moment = v.pipe(v.string(), v.isoTimestamp());

/** Every error, as `application/problem+json`. */
export const Problem = v.object({ title: v.string(), status: Integer, detail: v.string() });

/** `POST /api/v1/runs`. The rank is the player's on the all-time board, if the run counts there. */
export const Receipt = v.object({
  id: v.string(),
  score: Integer,
  ticks: Integer,
  rank: v.nullable(Integer),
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
  replay: v.string(),
});

/** `GET /api/v1/highscores/GAME/MODE`. A row imported from highscores.txt has no run. */
export const Highscores = v.object({
  scores: v.array(v.object({
    rank: Integer,
    name: v.nullable(v.string()),
    score: Integer,
    run: v.nullable(v.string()),
  })),
});

export const BoardEntry = v.object({
  rank: Integer,
  player: v.string(),
  name: v.string(),
  score: Integer,
  ticks: Integer,
  run: v.string(),
  /** Only on a run that earned one. */
  badge: v.optional(v.string()),
});

/** `GET /api/v1/boards/GAME/MODE`. */
export const Board = v.object({
  revision: Integer,
  entries: v.array(BoardEntry),
  next: v.nullable(v.string()),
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
  /** Only runs from this moment on count. */
  since: v.nullable(Moment),
  members: v.array(v.object({ player: v.string(), name: v.string() })),
});

/** `GET` (404 for a new secret) and `PATCH /api/v1/me`, and `POST /api/v1/transfers/claim`. */
export const Me = v.object({
  player: v.string(),
  name: v.string(),
  /** False keeps the player off the public boards. Their groups still list them. */
  listed: v.boolean(),
  /** Those that the player made or joined. */
  groups: v.array(v.object({ code: v.string(), name: v.string() })),
});

/** `GET /api/v1/me/export`: all that the server keeps about a player. */
export const Export = v.object({
  ...Me.entries,
  format: v.literal(1),
  runs: v.array(v.object({
    id: v.string(),
    game: v.string(),
    mode: v.string(),
    score: Integer,
    ticks: Integer,
    at: Moment,
    replay: v.string(),
  })),
});

/** `POST /api/v1/transfers`: a code that can be typed, good for one use. */
export const Transfer = v.object({ code: v.string(), expires: Moment });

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
