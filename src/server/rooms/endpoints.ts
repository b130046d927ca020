/** The routes for rooms, and the host's list of them. */

import { randomInt } from "node:crypto";
import * as v from "valibot";
import { CODE_ALPHABET, CODE_LENGTH, KEEP_MS, type RoomPhase } from "../../protocol/room.ts";
import { because } from "../../protocol/room_reasons.ts";
import { GroupPodium, NewRoom, NewRoomRequest, RoomAnswer } from "../../protocol/room_requests.ts";
import { type Endpoint, endpoint } from "../api/endpoint.ts";
import { Refusal } from "../failures.ts";
import { limit } from "../http/limits.ts";
import { NO_CHANGES } from "../store/changes.ts";
import type { Sql } from "../store/database.ts";
import { readPodium } from "../store/group_podiums.ts";
import { findGroup, groupsOf } from "../store/groups.ts";
import { playerWith } from "../store/players.ts";
import { countRooms, insertRoom, listRooms, type NewStoredRoom } from "../store/rooms.ts";
import type { Store } from "../store/store.ts";
import { planRound } from "./plan.ts";
import { registerPlayer } from "./players.ts";
import type { Rooms } from "./rooms.ts";
import { answerOf, phaseAfter } from "./views.ts";

const MAX_STORED_ROOMS = 10_000;
const ROOMS_OF_PLAYER = { of: "rooms from this player", atOnce: 30, perSecond: 1 / 120 };
const ROOMS_OF_ADDRESS = { of: "rooms from this address", atOnce: 500, perSecond: 1 / 30 };

const HOST_LIST_ROWS = 100;
/** A room's replays can come to megabytes, and this much of them counts as one more request. */
const CHARACTERS_PER_READ = 10_000;

/** A line of the host's page. */
export interface RoomForHost {
  readonly code: string;
  readonly phase: RoomPhase;
  readonly members: number;
  /** Empty if the maker is deleted. */
  readonly makerName: string;
  readonly made: number;
}

/** The hundred rooms that were last made or played in, on any server. */
export async function roomsForHost(store: Store, now: number): Promise<RoomForHost[]> {
  const rooms = await store.read((sql) => listRooms(sql, now, HOST_LIST_ROWS));
  return rooms.map(({ rounds, played, playing, ...room }) => ({
    ...room,
    phase: phaseAfter(played, JSON.parse(rounds).length, playing === 1),
  }));
}

/** What a room takes from the group that it is started for. */
async function fromGroup(
  sql: Sql,
  code: string,
  maker: string,
): Promise<Pick<NewStoredRoom, "group" | "nicknames">> {
  const { id, nicknames } = await findGroup(sql, code);
  if ((await groupsOf(sql, maker)).some((own) => own.code === code)) {
    return { group: id, nicknames: nicknames === 1 };
  }
  throw new Refusal(403, because.notInRoomGroup(), { code: "not-member" });
}

async function makeRoom(sql: Sql, room: Omit<NewStoredRoom, "code">): Promise<string> {
  if (await countRooms(sql) >= MAX_STORED_ROOMS) {
    throw new Refusal(429, because.tooManyRooms(), { retrySeconds: 600 });
  }
  while (true) {
    let code = "";
    while (code.length < CODE_LENGTH) code += CODE_ALPHABET[randomInt(CODE_ALPHABET.length)];
    if (await insertRoom(sql, { ...room, code })) return code;
  }
}

/** The limits on making rooms start afresh with each call. */
export function roomEndpoints(rooms: Rooms): Endpoint[] {
  const { entrance, now } = rooms;
  const ofPlayer = limit(ROOMS_OF_PLAYER, now);
  const ofAddress = limit(ROOMS_OF_ADDRESS, now);
  return [
    endpoint({
      method: "POST",
      path: "/rooms",
      summary: "Make a room. Its maker plays only after joining.",
      input: NewRoomRequest,
      answer: NewRoom,
      status: 201,
      async handle({ store, key, address, invitation, nickname, input }) {
        const rounds = input.rounds.map(planRound);
        ofPlayer.admit(key, 1);
        ofAddress.admit(address, 1);
        const { player } = await registerPlayer(store, key, input.name ?? nickname(), invitation);
        const code = await store.write(async (sql) => {
          const group = input.group
            ? await fromGroup(sql, input.group, player)
            : { nicknames: false };
          const made = now();
          return makeRoom(sql, { ...group, maker: player, made, expires: made + KEEP_MS, rounds });
        }, NO_CHANGES);
        entrance.remember(address, code);
        return { code };
      },
    }),
    endpoint({
      method: "GET",
      path: "/rooms/:code",
      summary: "A room, its members, and the results and replays of its finished rounds.",
      public: true,
      answer: RoomAnswer,
      async handle({ limits, address, params }) {
        const room = await entrance.enter(address, params.code, rooms.read);
        const size = room.results.flat().reduce((sum, { replay }) => sum + replay.length, 0);
        if (address) limits.addressReads.charge(address, size / CHARACTERS_PER_READ);
        return answerOf(room);
      },
    }),
    endpoint({
      method: "GET",
      path: "/groups/:code/podium",
      summary: "The members on the latest podium of a room that was started for the group.",
      public: true,
      answer: GroupPodium,
      handle: ({ store, params }) =>
        store.read(async (sql) => readPodium(sql, await findGroup(sql, params.code))),
    }),
    endpoint({
      method: "POST",
      path: "/rooms/:code/start",
      summary: "Start the room's next round.",
      answer: v.pick(RoomAnswer, ["code", "phase"]),
      others: {
        403: "The sender does not lead the room.",
        409: "A round is being played, all have been, or there are too few players.",
      },
      async handle({ store, key, address, params }) {
        const player = await store.read((sql) => playerWith(sql, key));
        const room = await entrance.enter(address, params.code, rooms.open);
        room.start(player?.id ?? null, now());
        return { code: room.stored.code, phase: "playing" as const };
      },
    }),
  ];
}
