/** Changes to who is in a room. Each gives the room as it is afterwards, or throws a `Refusal`. */

import type { RoomMember } from "../../protocol/room.ts";
import { because } from "../../protocol/room_reasons.ts";
import { Refusal } from "../failures.ts";
import type { StoredMember, StoredRoom } from "../store/rooms.ts";
import { capacityOf, podiumOf, standingsOf } from "./views.ts";

/** Counting those who have left or were removed. */
const MAX_REMEMBERED = 200;

/** Someone who asks to join, and everyone who has ever played on their device. */
export interface Arrival extends RoomMember {
  readonly sameDevice?: readonly string[];
}

/** What a removed player is told, now and whenever they come back. */
export function removedRefusal(): Refusal {
  return new Refusal(403, because.removedFromRoom(), { code: "removed" });
}

/** Nothing for someone whom the room does not know. */
export function statusOf(
  { members }: StoredRoom,
  player: string | null,
): StoredMember["status"] | undefined {
  return members.find((member) => member.player === player)?.status;
}

/** Those who play the next round, in the order of joining. */
export function playersOf({ members }: StoredRoom): string[] {
  return members.filter(({ status }) => status === "in").map(({ player }) => player);
}

function changeMember(room: StoredRoom, player: string, change: Partial<StoredMember>): StoredRoom {
  const members = room.members.map((one) => one.player === player ? { ...one, ...change } : one);
  return { ...room, members };
}

/** Why the player, or a newcomer if null, may not join. The maker may enter a closed room. */
export function joinRefusal(room: StoredRoom, player: string | null): Refusal | undefined {
  const status = statusOf(room, player);
  if (status === "in") return undefined;
  if (status === "removed") return removedRefusal();
  if (room.closed && player !== room.maker) {
    return new Refusal(409, because.roomClosed(), { code: "room-closed" });
  }
  const forgetful = !status && room.members.length >= MAX_REMEMBERED;
  if (playersOf(room).length < capacityOf(room) && !forgetful) return undefined;
  return new Refusal(409, because.roomFull(), { code: "room-full" });
}

export function checkJoin(room: StoredRoom, player: string | null): void {
  const refusal = joinRefusal(room, player);
  if (refusal) throw refusal;
}

/** To join twice is to join once. */
export function withJoined(room: StoredRoom, { player, name, sameDevice }: Arrival): StoredRoom {
  checkJoin(room, player);
  const isNew = statusOf(room, player) !== "in" && player !== room.maker;
  if (isNew && sameDevice?.some((other) => statusOf(room, other) === "removed")) {
    throw new Refusal(403, because.phoneRemovedFromRoom(), { code: "removed" });
  }
  if (statusOf(room, player)) return changeMember(room, player, { name, status: "in" });
  const number = (room.members.at(-1)?.number ?? 0) + 1;
  return { ...room, members: [...room.members, { player, name, number, status: "in", wins: 0 }] };
}

/** Who has played keeps their results. */
export function withLeft(room: StoredRoom, player: string, isPlaying: boolean): StoredRoom {
  const played = isPlaying || room.results.flat().some((result) => result.player === player);
  return played ? changeMember(room, player, { status: "left" }) : withForgotten(room, player);
}

/** The room remembers them, so as to keep them out. */
export function withRemoved(room: StoredRoom, player: string): StoredRoom {
  if (player === room.maker) {
    throw new Refusal(403, because.makerStays(), { code: "not-leader" });
  }
  if (!statusOf(room, player)) {
    throw new Refusal(404, because.notInRoom(), { code: "no-member" });
  }
  return changeMember(room, player, { status: "removed" });
}

/** As if they had never been there. */
export function withForgotten(room: StoredRoom, player: string): StoredRoom {
  return {
    ...room,
    members: room.members.filter((member) => member.player !== player),
    results: room.results.map((results) =>
      results.some((result) => result.player === player)
        ? results.filter((result) => result.player !== player)
        : results
    ),
  };
}

/** The same room if nothing changes, so that nothing is saved. */
export function withRenamed(room: StoredRoom, player: string, name: string): StoredRoom {
  const member = room.members.find((one) => one.player === player);
  return !member || member.name === name ? room : changeMember(room, player, { name });
}

/** Adds the podium to the tally, and clears the rounds for another go. */
export function withResultsCleared(room: StoredRoom): StoredRoom {
  const wins = new Map(standingsOf(room).map((row) => [row.player, row.wins]));
  const members = room.members.map((one) => ({ ...one, wins: wins.get(one.player) ?? one.wins }))
    .filter(({ status, wins }) => status !== "left" || wins > 0);
  return { ...room, members, results: [], lastPodium: podiumOf(room) };
}
