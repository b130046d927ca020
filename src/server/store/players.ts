/** Players: known by their secrets' hashes, and in charge of their own data. */

import type { Me } from "../../protocol/answers.ts";
import { because as hostBecause } from "../../protocol/host_reasons.ts";
import { because } from "../../protocol/reasons.ts";
import { hash, randomCode } from "../codes.ts";
import { Refusal } from "../failures.ts";
import { isNickname, nickname } from "./nickname.ts";
import type { Sql } from "./database.ts";
import { dropGroup, groupsOf } from "./groups.ts";
import { admitPlayer, nameAllowed, noteHostDeletion } from "./host_rules.ts";
import { queueRelisting } from "./relisting.ts";
import { disownRooms } from "./room_schema.ts";
import { deleteRowsOf } from "./schema.ts";

const ID_LENGTH = 12;

export interface Player {
  readonly id: string;
  readonly name: string;
  /** 0 if the player keeps off the public boards. */
  readonly listed: number;
  /** 1 if the host has hidden the player. */
  readonly hidden: number;
}

/** A key is the hash of a secret. Throws a 410 if its player was deleted. */
export async function playerWith(sql: Sql, key: string): Promise<Player | undefined> {
  const [player] = await sql<Player>(
    "select id, name, listed, hidden from secrets join players on id = player where hash = ?",
    key,
  );
  if (player || !await wasDeleted(sql, key)) return player;
  throw new Refusal(410, because.playerDeleted(), {
    code: "deleted",
  });
}

/** A key that is merely unknown, as after a restore, may still make a player. This one may not. */
async function wasDeleted(sql: Sql, key: string): Promise<boolean> {
  return (await sql("select 1 from deleted_secrets where hash = ?", key)).length > 0;
}

/** Throws a 404 for a key that is new, and a 410 for a deleted player's. */
export async function findPlayer(sql: Sql, key: string): Promise<Player> {
  const player = await playerWith(sql, key);
  if (!player) throw new Refusal(404, because.noPlayer(), { code: "no-player" });
  return player;
}

/** The key's player, who is made if the key is new and the host's rules let them in. */
export async function ensurePlayer(
  sql: Sql,
  key: string,
  wantedName?: string | null,
  invitation?: string,
): Promise<Player> {
  const known = await playerWith(sql, key);
  if (known) return known;
  const id = randomCode(ID_LENGTH);
  const name = await admitPlayer(sql, { id, name: wantedName ?? nickname() }, invitation);
  await sql("insert into players values (?, ?, 1, 0)", id, name);
  await sql("insert into secrets values (?, ?)", key, id);
  return { id, name, listed: 1, hidden: 0 };
}

/** The player as they see themselves. */
export async function describePlayer(sql: Sql, { id, name, listed }: Player): Promise<Me> {
  const [{ restored }] = await sql<{ restored: number | null }>("select restored from state");
  return {
    player: id,
    name,
    listed: listed === 1,
    groups: await groupsOf(sql, id),
    named: !isNickname(name),
    ...restored && { restored: new Date(restored).toISOString() },
  };
}

/** After a change of `listed`, the boards follow with `finishRelisting`. */
export async function changePlayer(
  sql: Sql,
  player: Player,
  change: { name?: string; listed?: boolean },
): Promise<Player> {
  const name = await nameAllowed(sql, player, change.name ?? player.name);
  const listed = Number(change.listed ?? player.listed);
  await sql("update players set name = ?, listed = ? where id = ?", name, listed, player.id);
  if (listed !== player.listed) await queueRelisting(sql, player.id);
  return { ...player, name, listed };
}

/** How many runs the player has, hidden ones too. */
export async function countRuns(sql: Sql, player: string): Promise<number> {
  const [{ runs }] = await sql<{ runs: number }>(
    "select count(*) as runs from runs where player = ?",
    player,
  );
  return runs;
}

/** For `changeInBulk`. Hides a player from everyone else, or restores them. Throws a 404. */
export async function hidePlayer(sql: Sql, id: string, hidden: boolean): Promise<string> {
  const found = await sql("update players set hidden = ? where id = ? returning id", +hidden, id);
  if (found.length === 0) {
    throw new Refusal(404, hostBecause.unknownPlayer({ id }), { code: "no-player" });
  }
  await queueRelisting(sql, id);
  return id;
}

/**
 * For `changeInBulk`. Deletes the player and the groups that they made, and queues the deletion of
 * their runs. Only the hashes of their secrets stay. Throws a 404 for an unknown id.
 */
export async function deletePlayer(sql: Sql, id: string, by: "self" | "host"): Promise<string> {
  await hidePlayer(sql, id, true);
  await queueRelisting(sql, id, true);
  for (const group of await sql<{ id: string }>("select id from groups where maker = ?", id)) {
    if (by === "host") await noteHostDeletion(sql, group.id);
    await dropGroup(sql, group.id);
  }
  await sql(
    `insert into deleted_secrets
    select hash, cast(? as text), listed from secrets join players on id = player where player = ?
    on conflict (hash) do update set by_host = excluded.by_host, listed = excluded.listed`,
    by === "host" ? hash(id) : null,
    id,
  );
  await deleteRowsOf(sql, "player", id);
  await disownRooms(sql, id);
  return id;
}

/** Deletes the key's player. A key with none yet is ended too: its first run may be on its way. */
export async function deleteByKey(sql: Sql, key: string): Promise<string | undefined> {
  await sql("insert into deleted_secrets (hash) values (?) on conflict do nothing", key);
  // A player whom the host has deleted already makes that their own wish.
  await sql(
    "update deleted_secrets set by_host = null where by_host = (select by_host from deleted_secrets where hash = ?)",
    key,
  );
  const [secret] = await sql<{ player: string }>("select player from secrets where hash = ?", key);
  return secret && await deletePlayer(sql, secret.player, "self");
}
