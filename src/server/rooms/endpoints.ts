/** The routes for rooms, and the host's list of them. */

import { randomInt } from "node:crypto";
import * as v from "valibot";
import { allModes, findMode, slug } from "../../engine/modes.ts";
import { games } from "../../games/rules.ts";
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  type PlannedRound,
  type RoomPhase,
} from "../../protocol/room.ts";
import { NewRoom, NewRoomRequest, RoomAnswer } from "../../protocol/room_requests.ts";
import { type Endpoint, endpoint } from "../api/endpoint.ts";
import { Refusal } from "../failures.ts";
import { limit } from "../http/limits.ts";
import { NO_CHANGES } from "../store/changes.ts";
import type { Sql } from "../store/database.ts";
import { playerWith } from "../store/players.ts";
import { countRooms, insertRoom, listRooms } from "../store/rooms.ts";
import type { Store } from "../store/store.ts";
import { registerPlayer } from "./players.ts";
import { KEEP_MS } from "./room.ts";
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

function checkRounds(rounds: readonly PlannedRound[]): void {
  for (const { game, mode } of rounds) {
    if (mode && findMode(games, { game, mode })) continue;
    const modes = allModes(games).map(slug).join(", ");
    throw new Refusal(400, `rounds: There is no mode ${game}/${mode}. There are ${modes}.`);
  }
}

async function makeRoom(
  sql: Sql,
  maker: string,
  rounds: readonly PlannedRound[],
  made: number,
): Promise<string> {
  if (await countRooms(sql) >= MAX_STORED_ROOMS) {
    throw new Refusal(429, "This arcade has too many rooms. Try later.", { retrySeconds: 600 });
  }
  while (true) {
    let code = "";
    while (code.length < CODE_LENGTH) code += CODE_ALPHABET[randomInt(CODE_ALPHABET.length)];
    if (await insertRoom(sql, { code, maker, made, expires: made + KEEP_MS, rounds })) return code;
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
      async handle({ store, key, address, invitation, input: { rounds, name } }) {
        checkRounds(rounds);
        ofPlayer.admit(key, 1);
        ofAddress.admit(address, 1);
        const { player } = await registerPlayer(store, key, name ?? undefined, invitation);
        const code = await store.write((sql) => makeRoom(sql, player, rounds, now()), NO_CHANGES);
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
