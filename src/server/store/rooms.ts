/** Keeps rooms, and settles which server runs each. */

import type { PlannedRound, RoomMember, RoundResult } from "../../protocol/room.ts";
import type { Sql } from "./database.ts";
import type { Podium } from "./group_podiums.ts";

/** The column `maker_came` holds an index of this. */
const MAKER_CAME = ["never", "by-phone", "by-big-screen"] as const;

/** Someone who has joined. The name is the player's own, read with the room. */
export interface StoredMember extends RoomMember {
  /** Gives the order of joining. */
  readonly number: number;
  /** Who has left stays on the podium. Who was removed is seen nowhere, and cannot return. */
  readonly status: "in" | "left" | "removed";
  /** Podiums topped before the last Again. */
  readonly wins: number;
}

/** The store does not keep `late`, since no inputs reach a later server. */
export interface StoredResult extends RoundResult {
  readonly replay: string;
}

/** All of a room that outlives a restart. A change makes a new one, and shares what is the same. */
export interface StoredRoom {
  readonly code: string;
  /** Empty once that player is deleted. */
  readonly maker: string;
  readonly made: number;
  readonly expires: number;
  readonly rounds: readonly PlannedRound[];
  readonly playing: boolean;
  readonly closed: boolean;
  readonly nicknames: boolean;
  /** How the maker has been connected. A big screen, once used, is never forgotten. */
  readonly makerCame: (typeof MAKER_CAME)[number];
  readonly members: readonly StoredMember[];
  /** One list for each round that is over, best first. */
  readonly results: readonly (readonly StoredResult[])[];
  /** The id of the group that it was started for. */
  readonly group?: string;
  /** The podium before the last Again. Only a group keeps it. */
  readonly lastPodium?: Podium;
}

export type NewStoredRoom = Pick<
  StoredRoom,
  "code" | "maker" | "made" | "expires" | "rounds" | "group" | "nicknames"
>;

interface RoomRow {
  readonly code: string;
  readonly maker: string;
  readonly made: number;
  readonly expires: number;
  readonly rounds: string;
  readonly played: number;
  readonly playing: number;
  readonly closed: number;
  readonly nicknames: number;
  readonly maker_came: number;
  readonly lease: number;
  readonly group_id: string | null;
}

type ResultRow =
  & Omit<StoredResult, "forfeit" | "copied">
  & Record<"round" | "forfeit" | "copied", number>;

/** A line of the host's list. */
export interface RoomSummary {
  readonly code: string;
  readonly made: number;
  /** Empty if the maker is deleted. */
  readonly makerName: string;
  readonly members: number;
  readonly rounds: string;
  readonly played: number;
  /** 1 while a server is playing one of its rounds. */
  readonly playing: number;
}

/** Gives false if the code is taken. */
export async function insertRoom(
  sql: Sql,
  room: NewStoredRoom,
): Promise<boolean> {
  const made = await sql(
    `insert into rooms values (?, ?, ?, ?, ?, 0, 0, 0, ?, 0, null, 0, ?)
    on conflict do nothing returning code`,
    room.code,
    room.maker,
    room.made,
    room.expires,
    JSON.stringify(room.rounds),
    Number(room.nicknames),
    room.group ?? null,
  );
  return made.length > 0;
}

/** Counts those whose time is up too, until they are deleted. */
export async function countRooms(sql: Sql): Promise<number> {
  const [{ size }] = await sql<{ size: number }>("select count(*) as size from rooms");
  return size;
}

/** The room, without the players whom the host has hidden. */
export async function readRoom(
  sql: Sql,
  code: string,
  now: number,
): Promise<StoredRoom | undefined> {
  const [row] = await sql<RoomRow>("select * from rooms where code = ? and expires > ?", code, now);
  if (!row) return undefined;
  const members = await sql<StoredMember>(
    `select player, name, number, status, wins from room_members join players on id = player
    where room = ? and hidden = 0 order by number`,
    code,
  );
  const rows = await sql<ResultRow>(
    `select round, player, score, place, points, forfeit, copied, replay
    from room_results join players on id = player where room = ? and hidden = 0
    order by place, player`,
    code,
  );
  const results = Array.from({ length: row.played }, (): StoredResult[] => []);
  for (const { round, forfeit, copied, ...result } of rows) {
    results[round].push({
      ...result,
      ...(forfeit && { forfeit: true }),
      ...(copied && { copied: true }),
    });
  }
  return {
    code,
    maker: row.maker,
    made: row.made,
    expires: row.expires,
    rounds: JSON.parse(row.rounds),
    playing: row.playing === 1 && row.lease > now,
    closed: row.closed === 1,
    nicknames: row.nicknames === 1,
    makerCame: MAKER_CAME[row.maker_came],
    members: members.map((member) => ({ ...member })),
    results,
    ...(row.group_id && { group: row.group_id }),
  };
}

async function saveMembers(sql: Sql, room: StoredRoom, saved: StoredRoom): Promise<void> {
  for (const { player } of saved.members) {
    if (room.members.some((member) => member.player === player)) continue;
    await sql("delete from room_members where room = ? and player = ?", room.code, player);
  }
  for (const member of room.members) {
    if (saved.members.includes(member)) continue;
    await sql(
      `insert into room_members select ?, id, ?, ?, ? from players where id = ?
      on conflict (room, player) do update
      set number = excluded.number, status = excluded.status, wins = excluded.wins`,
      room.code,
      member.number,
      member.status,
      member.wins,
      member.player,
    );
  }
}

async function saveResults(sql: Sql, room: StoredRoom, saved: StoredRoom): Promise<void> {
  for (let round = 0; round < room.rounds.length; round++) {
    if (room.results[round] === saved.results[round]) continue;
    await sql("delete from room_results where room = ? and round = ?", room.code, round);
    for (const result of room.results[round] ?? []) {
      const { player, score, place, points, forfeit, copied, replay } = result;
      await sql(
        "insert into room_results select ?, ?, id, ?, ?, ?, ?, ?, ? from players where id = ?",
        room.code,
        round,
        score,
        place,
        points,
        forfeit ? 1 : 0,
        replay,
        copied ? 1 : 0,
        player,
      );
    }
  }
}

/**
 * Writes what has changed since `saved`, or gives false if the room has ended or is another server's.
 * Nothing is written about a player who has been deleted meanwhile.
 */
export async function saveRoom(
  sql: Sql,
  server: string,
  room: StoredRoom,
  saved: StoredRoom,
): Promise<boolean> {
  const held = await sql(
    `update rooms set expires = ?, played = ?, playing = ?, closed = ?, nicknames = ?, maker_came = ?
    where code = ? and server = ? returning code`,
    room.expires,
    room.results.length,
    Number(room.playing),
    Number(room.closed),
    Number(room.nicknames),
    MAKER_CAME.indexOf(room.makerCame),
    room.code,
    server,
  );
  if (held.length === 0) return false;
  await saveMembers(sql, room, saved);
  await saveResults(sql, room, saved);
  return true;
}

/**
 * Makes the room this server's until `lease`. Gives false if another's runs past `lapsed`. A round
 * that was cut off leaves `playing` set, and so the new server learns of it.
 */
export async function claimRoom(
  sql: Sql,
  code: string,
  { server, lease, lapsed }: { server: string; lease: number; lapsed: number },
): Promise<boolean> {
  const claimed = await sql(
    `update rooms set server = ?, lease = ?
    where code = ? and (server = ? or lease <= ?) returning code`,
    server,
    lease,
    code,
    server,
    lapsed,
  );
  return claimed.length > 0;
}

/** Does nothing if the room is no longer this server's. */
export async function renewLease(
  sql: Sql,
  code: string,
  server: string,
  lease: number,
): Promise<void> {
  await sql("update rooms set lease = ? where code = ? and server = ?", lease, code, server);
}

/** Lets any server take the room at once. */
export async function releaseRoom(sql: Sql, code: string, server: string): Promise<void> {
  await sql(
    "update rooms set server = null, lease = 0 where code = ? and server = ?",
    code,
    server,
  );
}

/** The server that holds the room: null if none does, and nothing if there is no such room. */
export async function serverOfRoom(
  sql: Sql,
  code: string,
  now: number,
): Promise<string | null | undefined> {
  const [room] = await sql<{ server: string | null; lease: number }>(
    "select server, lease from rooms where code = ? and expires > ?",
    code,
    now,
  );
  return room && (room.lease > now ? room.server : null);
}

/** One statement serves any number of players, this many at a time. */
const NAMES_AT_ONCE = 16;

/** The names of those of the players who are neither deleted nor hidden. */
export async function namesOf(sql: Sql, players: readonly string[]): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (let from = 0; from < players.length; from += NAMES_AT_ONCE) {
    const ids = Array.from({ length: NAMES_AT_ONCE }, (_, at) => players[from + at] ?? "");
    const rows = await sql<{ id: string; name: string }>(
      `select id, name from players where id in (${ids.map(() => "?")}) and hidden = 0`,
      ...ids,
    );
    for (const { id, name } of rows) names.set(id, name);
  }
  return names;
}

/** Gives false if there was no such room. */
export async function deleteRoom(sql: Sql, code: string): Promise<boolean> {
  await sql("delete from room_results where room = ?", code);
  await sql("delete from room_members where room = ?", code);
  return (await sql("delete from rooms where code = ? returning code", code)).length > 0;
}

/** The codes of a few rooms whose time is up. */
export async function expiredRooms(sql: Sql, now: number): Promise<string[]> {
  const rooms = await sql<{ code: string }>(
    "select code from rooms where expires <= ? limit 10",
    now,
  );
  return rooms.map(({ code }) => code);
}

/** Those that were made or played in last come first. */
export function listRooms(sql: Sql, now: number, limit: number): Promise<RoomSummary[]> {
  return sql(
    `select code, made, coalesce(name, '') as "makerName", rounds, played,
      case when lease > ? then playing else 0 end as playing,
      (select count(*) from room_members where room = code and status = 'in') as members
    from rooms left join players on id = maker where expires > ? order by expires desc limit ?`,
    now,
    now,
    limit,
  );
}
