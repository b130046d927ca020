/** Who is connected to a room: its phones, its watchers, the newcomers at its door, and its maker. */

import { because } from "../../protocol/room_reasons.ts";
import { Refusal } from "../failures.ts";
import type { StoredRoom } from "../store/rooms.ts";
import { joinRefusal, playersOf, statusOf } from "./members.ts";
import type { Peer } from "./round.ts";

/** A member leads too once the maker has been gone this long. A reload takes less. */
const MAKER_GONE_MS = 10_000;
/** Connections that are not a member's phone. The maker has a few more. */
const MAX_WATCHERS = 100;
const MAKER_CONNECTIONS = 5;
/** With no room to watch, a newcomer has this long to join, and is told no changes meanwhile. */
const DOORWAY_MS = 120_000;

export interface Attendance {
  /** Those who are told what happens. */
  readonly peers: Set<Peer>;
  /** Each player's newest connection that is not a big screen. */
  readonly phones: Map<string, Peer>;
  /** Newcomers who are not among the `peers`, and when their time is up. */
  readonly doorway: Map<Peer, number>;
  /** Unset while the maker is connected. */
  makerLeftAt: number | undefined;
}

export function emptyAttendance(now: number): Attendance {
  return { peers: new Set(), phones: new Map(), doorway: new Map(), makerLeftAt: now };
}

export function tooManyWatchers(): Refusal {
  return new Refusal(429, because.roomCrowded(), { code: "too-many-connections" });
}

/** The members whose phones are connected, in the order of joining. */
export function presentPlayers({ phones }: Attendance, room: StoredRoom): string[] {
  return playersOf(room).filter((player) => phones.has(player));
}

export function awayPlayers({ phones }: Attendance, room: StoredRoom): string[] {
  return playersOf(room).filter((player) => !phones.has(player));
}

function makerPeers({ peers }: Attendance, { maker }: StoredRoom): Peer[] {
  return [...peers].filter(({ player }) => player === maker);
}

/** Whether the connection can be one of the `peers`. */
export function hasRoomFor(attendance: Attendance, room: StoredRoom, peer: Peer): boolean {
  const { player, big } = peer;
  if (!big && statusOf(room, player) === "in") return true;
  if (player === room.maker && makerPeers(attendance, room).length < MAKER_CONNECTIONS) return true;
  return attendance.peers.size - presentPlayers(attendance, room).length < MAX_WATCHERS;
}

/** Throws a `Refusal` for a connection that could only watch. */
export function waitAtDoor(
  { doorway }: Attendance,
  room: StoredRoom,
  peer: Peer,
  now: number,
): void {
  if (!peer.canPlay || joinRefusal(room, peer.player)) throw tooManyWatchers();
  doorway.set(peer, now + DOORWAY_MS);
}

/** Closes the connections of those who have not joined in time. */
export function clearDoorway({ doorway }: Attendance, now: number): void {
  for (const [peer, until] of doorway) {
    if (now < until) break;
    doorway.delete(peer);
    peer.close(tooManyWatchers());
  }
}

/** Call it when somebody has come or gone. Gives the same room unless the maker came in a new way. */
export function noteMaker(attendance: Attendance, room: StoredRoom, now: number): StoredRoom {
  const own = makerPeers(attendance, room);
  attendance.makerLeftAt = own.length > 0 ? undefined : attendance.makerLeftAt ?? now;
  if (own.length === 0 || room.makerCame === "by-big-screen") return room;
  const makerCame = own.some(({ big }) => big) ? "by-big-screen" : "by-phone";
  return makerCame === room.makerCame ? room : { ...room, makerCame };
}

/** A projector's tab is often hidden, and its maker is still in the room. */
export function isMakerGone({ makerLeftAt }: Attendance, room: StoredRoom, now: number): boolean {
  return room.makerCame === "by-phone" && now - (makerLeftAt ?? now) >= MAKER_GONE_MS;
}
