/** What a room takes, over HTTP and over its socket, and what its routes answer. */

import * as v from "valibot";
import { MAX_CODE_LENGTH } from "../engine/course/code.ts";
import { MAX_INPUT, MAX_TICKS } from "../engine/rules.ts";
import { Name } from "./requests.ts";
import { MAX_FOLLOWED, MAX_PLAYERS, MAX_ROUNDS, ROUND_SECONDS } from "./room.ts";

function whole(least: number, most: number) {
  const message = `It must be a whole number from ${least} to ${most}.`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

const Word = v.pipe(v.string(), v.maxLength(64));
const Key = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/i, "It must be 32 hex digits."));
const Seed = whole(0, 0xffffffff);
const Step = whole(0, MAX_TICKS);
const Time = v.pipe(v.number(), v.finite());
/** The sender numbers its commands, and the answer repeats the number. */
const id = whole(0, 0xffffffff);
/** Far past any good name, and short enough to normalise at once. */
const MAX_TYPED_NAME = 1024;
const ROUND_COUNT = `A room has 1 to ${MAX_ROUNDS} rounds.`;

/** `POST /api/v1/rooms`. */
export const NewRoomRequest = v.object({
  rounds: v.pipe(
    v.array(v.object({
      game: Word,
      mode: Word,
      seconds: v.optional(whole(ROUND_SECONDS.least, ROUND_SECONDS.most), ROUND_SECONDS.usual),
      /** The mode `course` needs one of these two: a number in the Tour, or any course's code. */
      tour: v.optional(whole(1, 1000)),
      course: v.optional(v.pipe(v.string(), v.maxLength(MAX_CODE_LENGTH))),
    })),
    v.minLength(1, ROUND_COUNT),
    v.maxLength(MAX_ROUNDS, ROUND_COUNT),
  ),
  /** For a new player, as in `POST /api/v1/runs`. */
  name: v.nullish(Name),
  /** The code of one of the sender's groups, which then keeps the room's podium. */
  group: v.nullish(Word),
});

export const NewRoom = v.object({ code: v.string() });

/** `GET /api/v1/rooms/CODE`. */
export const RoomAnswer = v.object({
  code: v.string(),
  phase: v.picklist(["lobby", "playing", "between", "podium"]),
  members: v.array(v.object({ player: v.string(), name: v.string() })),
  rounds: v.array(v.object({
    game: v.string(),
    mode: v.string(),
    course: v.optional(v.string()),
    /** Best first, and empty until the round is over. */
    results: v.array(v.object({
      player: v.string(),
      name: v.string(),
      score: v.number(),
      place: v.number(),
      points: v.number(),
      replay: v.string(),
      /** More of this run may still come, and change the places. */
      late: v.optional(v.literal(true)),
      /** It came late and repeats a rival's, so it takes no place. */
      copied: v.optional(v.literal(true)),
    })),
  })),
});

/** `GET /api/v1/groups/CODE/podium`. */
export const GroupPodium = v.object({
  /** When the room's last round began. Null if there is nobody to list. */
  at: v.nullable(v.string()),
  /** Best first. */
  standings: v.array(
    v.object({ player: v.string(), name: v.string(), place: v.number(), points: v.number() }),
  ),
});

const ToReferee = v.variant("kind", [
  v.object({ kind: v.literal("press"), step: Step, input: whole(0, MAX_INPUT), hold: v.boolean() }),
  v.object({ kind: v.literal("ping"), at: Time }),
  v.object({ kind: v.literal("sync"), mismatch: v.optional(Step) }),
]);

/** What a phone or a big screen sends. */
export const ClientMessage = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    version: v.number(),
    secret: v.optional(Key),
    /** The key that the device made for itself, as in the API's header `Swerve-Device`. */
    device: v.optional(Key),
    big: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("ping"), sent: Time }),
  /** A bad name is a person's mistake, so it is checked later, and closes no connection. */
  v.object({
    type: v.literal("join"),
    id,
    name: v.nullish(v.pipe(v.string(), v.transform((name) => name.slice(0, MAX_TYPED_NAME)))),
    invitation: v.nullish(Word),
  }),
  v.object({ type: v.literal("leave"), id }),
  v.object({ type: v.literal("start"), id }),
  /** It names its round, so that a second tap skips no second round. */
  v.object({ type: v.literal("skip"), id, index: whole(0, MAX_ROUNDS) }),
  /** It waits for results that are still awaited, unless it says to drop them. */
  v.object({ type: v.literal("again"), id, drop: v.optional(v.boolean()) }),
  /** Frees the places of all members who are away. They may join again. */
  v.object({ type: v.literal("clear"), id }),
  v.object({
    type: v.literal("configure"),
    id,
    closed: v.optional(v.boolean()),
    nicknames: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("remove"), id, player: Word }),
  v.object({
    type: v.literal("inputs"),
    seed: Seed,
    from: Step,
    track: v.string(),
    /** The phone has heard that the round is over, and has no more. */
    last: v.optional(v.boolean()),
    /** The phone plays no more steps until it connects again, so nobody need wait for it. */
    away: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal("follow"),
    seed: Seed,
    /** Each a seat, and how many of its steps the sender has already. */
    seats: v.pipe(v.array(v.tuple([whole(0, MAX_PLAYERS - 1), Step])), v.maxLength(MAX_FOLLOWED)),
  }),
  v.object({ type: v.literal("duel"), seed: Seed, message: ToReferee }),
], "There is no such type of message.");

export type NewRoomRequest = v.InferInput<typeof NewRoomRequest>;
export type GroupPodium = v.InferOutput<typeof GroupPodium>;
export type RoomAnswer = v.InferOutput<typeof RoomAnswer>;
export type ClientMessage = v.InferOutput<typeof ClientMessage>;
/** The messages that are answered with `done` or `error`. */
export type RoomCommand = Extract<ClientMessage, { id: number }>;
