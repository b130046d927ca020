/**
 * What the host has decided about newcomers and names, and the tables that hold it.
 *
 * `players.name` is always the name that others see, so no board, group or room need know of
 * these rules. While only nicknames show, the name that a player typed waits in `typed_names`.
 */

import type { HostRules } from "../../protocol/host.ts";
import { because } from "../../protocol/reasons.ts";
import { hash } from "../codes.ts";
import { Refusal } from "../failures.ts";
import { isNickname, nicknameOf } from "./nickname.ts";
import type { Sql } from "./database.ts";
import type { SchemaPart } from "./schema_part.ts";

/** A player of migration 1 came with their first run. */
export const HOST_SCHEMA: SchemaPart = {
  migrations: {
    2: `create table rules (
      id integer primary key, nicknames integer not null, invitation text
    );
    insert into rules values (1, 0, null);
    create table arrivals (player text primary key, at bigint not null) without rowid;
    create index arrivals_in_order on arrivals (at, player);
    insert into arrivals select id, coalesce((select min(at) from runs where player = players.id), 0)
      from players;
    create table typed_names (player text primary key, name text not null) without rowid;
    create table fixed_names (player text primary key) without rowid;

    create table host_links (hash text primary key, expires bigint not null) without rowid;
    create table host_devices (
      id text primary key, hash text not null unique, name text not null, since bigint not null
    );
    create table last_backup (id integer primary key, at bigint not null)`,

    // What a restore needs, to undo the host's deletions and nobody else's.
    3: `create table host_deletions (hash text primary key) without rowid;
    alter table deleted_secrets add column by_host text;
    alter table deleted_secrets add column listed integer not null default 1;
    create index host_deleted_secrets on deleted_secrets (by_host) where by_host is not null;
    alter table state add column restored bigint`,
  },
  // The others stay as they are through a restore, which must not sign a lost device in again.
  tables: {
    rules: { key: ["id"], standing: true },
    arrivals: { key: ["player"], player: "player", standing: true },
    typed_names: { key: ["player"], player: "player", standing: true },
    fixed_names: { key: ["player"], player: "player", standing: true },
    host_deletions: { key: ["hash"] },
  },
};

/** The rules in force. */
export async function readRules(sql: Sql): Promise<HostRules> {
  const [rules] = await sql<{ nicknames: number; invitation: string | null }>(
    "select nicknames, invitation from rules",
  );
  return { nicknames: rules.nicknames === 1, invitation: rules.invitation };
}

/** Keeps a name aside, to come back when the host allows typed names again. */
async function keepTypedName(sql: Sql, player: string, name: string): Promise<void> {
  await sql(
    "insert into typed_names values (?, ?) on conflict (player) do update set name = excluded.name",
    player,
    name,
  );
}

/**
 * Notes a new player's arrival, and gives the name that they show under. Throws a 403 if the arcade
 * is by invitation and they have none, or an old one.
 */
export async function admitPlayer(
  sql: Sql,
  player: { id: string; name: string },
  invitation?: string,
): Promise<string> {
  const rules = await readRules(sql);
  if (rules.invitation !== null && rules.invitation !== invitation) {
    throw new Refusal(
      403,
      because.invitationNeeded(),
      { code: "invitation-needed" },
    );
  }
  await sql("insert into arrivals values (?, ?)", player.id, Date.now());
  if (!rules.nicknames || isNickname(player.name)) return player.name;
  await keepTypedName(sql, player.id, player.name);
  return nicknameOf(player.id);
}

/** The name that a player shows under once they have asked for another. */
export async function nameAllowed(
  sql: Sql,
  player: { id: string; name: string },
  wanted: string,
): Promise<string> {
  if (wanted === player.name) return wanted;
  const fixed = await sql("select 1 from fixed_names where player = ?", player.id);
  if (fixed.length > 0) return player.name;
  if (!(await readRules(sql)).nicknames) return wanted;
  await keepTypedName(sql, player.id, wanted);
  return player.name;
}

/** A name that the host chose stays, and so does one typed since the rule came in. */
async function showNickname(sql: Sql, id: string): Promise<void> {
  const [player] = await sql<{ name: string }>(
    "select name from players where id = ? and not exists (select 1 from fixed_names where player = id)",
    id,
  );
  if (!player || isNickname(player.name)) return;
  await sql("insert into typed_names values (?, ?) on conflict do nothing", id, player.name);
  await sql("update players set name = ? where id = ?", nicknameOf(id), id);
}

/** A player who has taken a name since the rule was lifted keeps that. */
async function showTypedName(sql: Sql, id: string): Promise<void> {
  const [typed] = await sql<{ name: string }>(
    "delete from typed_names where player = ? returning name",
    id,
  );
  const [shown] = await sql<{ name: string }>("select name from players where id = ?", id);
  if (!typed || !isNickname(shown.name)) return;
  await sql("update players set name = ? where id = ?", typed.name, id);
}

/** Shows the player under the name that the rule in force asks for. */
export async function followNameRule(sql: Sql, id: string): Promise<void> {
  await ((await readRules(sql)).nicknames ? showNickname(sql, id) : showTypedName(sql, id));
}

/** Notes the id of a run or a group that the host deletes. */
export async function noteHostDeletion(sql: Sql, id: string): Promise<void> {
  await sql("insert into host_deletions values (?) on conflict do nothing", hash(id));
}

export async function deletedByHost(sql: Sql, id: string): Promise<boolean> {
  return (await sql("select 1 from host_deletions where hash = ?", hash(id))).length > 0;
}
