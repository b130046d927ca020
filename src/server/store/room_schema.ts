/** The tables that keep rooms through a restart. Live inputs never come here. */

import type { Sql } from "./database.ts";
import type { SchemaPart } from "./schema_part.ts";

/**
 * `rounds` is the plan, as JSON, and `played` counts the rounds that are over. `server` is the one
 * process that runs the room, until `lease`. A group keeps one podium, which outlives its room.
 */
export const ROOM_SCHEMA: SchemaPart = {
  migrations: {
    2: `create table rooms (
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
    create index room_results_by_player on room_results (player)`,
    3: `alter table rooms add column group_id text;
    alter table room_results add column copied integer not null default 0;
    create table group_podiums (
      group_id text, player text, place integer not null, points integer not null,
      at bigint not null, primary key (group_id, player)
    ) without rowid;
    create index group_podiums_by_player on group_podiums (player)`,
  },
  tables: {
    rooms: { key: ["code"], live: true },
    room_members: { key: ["room", "player"], player: "player", live: true },
    room_results: { key: ["room", "round", "player"], player: "player", live: true },
    group_podiums: {
      key: ["group_id", "player"],
      player: "player",
      group: "group_id",
      exported: ["place", "points", "at"],
      standing: true,
    },
  },
};

/** A room goes on without a maker who has been deleted. */
export async function disownRooms(sql: Sql, player: string): Promise<void> {
  await sql("update rooms set maker = '', maker_came = 1 where maker = ?", player);
}
