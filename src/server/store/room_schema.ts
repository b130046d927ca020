/** The tables that keep rooms through a restart. Live inputs never come here. */

import type { Sql } from "./database.ts";

/**
 * The rooms' part of migration 2. `rounds` is the plan, as JSON, and `played` counts the rounds
 * that are over. `server` is the one process that runs the room, until `lease`.
 */
export const ROOM_SCHEMA = `create table rooms (
    code text primary key, maker text not null, made bigint not null, expires bigint not null,
    rounds text not null, played integer not null, playing integer not null,
    closed integer not null, nicknames integer not null, maker_came integer not null,
    server text, lease bigint not null
  );
  create index rooms_by_maker on rooms (maker);
  create index rooms_by_expiry on rooms (expires);
  create table room_members (
    room text, player text, number integer not null, status text not null, wins integer not null,
    primary key (room, player)
  ) without rowid;
  create index room_members_by_player on room_members (player);
  create table room_results (
    room text, round integer, player text, score integer not null, place integer not null,
    points integer not null, forfeit integer not null, replay text not null,
    primary key (room, round, player)
  );
  create index room_results_by_player on room_results (player)`;

/** The tables that a backup holds, each with its primary key. */
export const ROOM_TABLES = {
  rooms: ["code"],
  room_members: ["room", "player"],
  room_results: ["room", "round", "player"],
};

/** Deletes what rooms hold about a player. A room that they made goes on without them. */
export async function forgetInRooms(sql: Sql, player: string): Promise<void> {
  await sql("delete from room_members where player = ?", player);
  await sql("delete from room_results where player = ?", player);
  await sql("update rooms set maker = '', maker_came = 1 where maker = ?", player);
}
