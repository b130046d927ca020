/**
 * What people have chosen since a backup, carried from the present store into a copy of that backup.
 * docs/storage.md lists what holds through a restore.
 */

import { copyTable, insertRows, pagesOf } from "./copy.ts";
import type { Sql, Value } from "./database.ts";
import { dropGroup } from "./groups.ts";
import { deletedByHost, followNameRule } from "./host_rules.ts";
import { renumbered } from "./places.ts";
import { deleteByKey, type Player } from "./players.ts";
import { queueRelisting, relistAtOnce } from "./relisting.ts";
import { hideRun } from "./runs.ts";
import { TABLES } from "./schema.ts";
import { stateOf } from "./store.ts";

/** The hash of a secret that the store refuses. */
interface DeletedSecret {
  readonly hash: string;
  /** Equal for the secrets of one player whom the host deleted. Null if they deleted themselves. */
  readonly by_host: string | null;
  readonly listed: number;
}

async function playerIn(sql: Sql, hash: string): Promise<string | undefined> {
  const [secret] = await sql<{ player: string }>("select player from secrets where hash = ?", hash);
  return secret?.player;
}

async function unlist(backup: Sql, player: string): Promise<void> {
  await backup("update players set listed = 0 where id = ?", player);
  await queueRelisting(backup, player);
}

/** A player whom the host deleted is back with all their devices, as private as they last were. */
async function carryDeletions(present: Sql, backup: Sql): Promise<void> {
  const deleted = await present<DeletedSecret>(
    "select * from deleted_secrets where not exists (select 1 from secrets where hash = deleted_secrets.hash)",
  );
  for (const [byHost, secrets] of Map.groupBy(deleted, (secret) => secret.by_host)) {
    let player: string | undefined;
    for (const { hash } of secrets) {
      if (byHost === null) await deleteByKey(backup, hash);
      else player ??= await playerIn(backup, hash);
    }
    if (!player) continue;
    await insertRows(backup, "secrets", secrets.map(({ hash }) => ({ hash, player })));
    if (!secrets[0].listed) await unlist(backup, player);
  }
}

/** Another store, such as one begun after a loss, knows the same people by their secrets alone. */
async function carryBySecret(present: Sql, backup: Sql): Promise<void> {
  const known = await present<Pick<Player, "name" | "listed"> & { hash: string }>(
    `select hash, coalesce(typed_names.name, players.name) as name, listed
    from secrets join players on id = secrets.player left join typed_names on typed_names.player = id`,
  );
  for (const { hash, name, listed } of known) {
    const player = await playerIn(backup, hash);
    if (!player) continue;
    if (!listed) await unlist(backup, player);
    if ((await backup("select 1 from fixed_names where player = ?", player)).length > 0) continue;
    await backup("delete from typed_names where player = ?", player);
    await backup("update players set name = ? where id = ?", name, player);
    await followNameRule(backup, player);
  }
}

async function carryPlayer(backup: Sql, { id, name, listed, hidden }: Player): Promise<void> {
  const [then] = await backup<Player>("delete from players where id = ? returning *", id);
  await backup("insert into players values (?, ?, ?, ?)", id, name, listed, hidden);
  if (then && (then.listed !== listed || then.hidden !== hidden)) await queueRelisting(backup, id);
}

/** Gives the backup the present's players, and lists them and the groups in `present_ids`. */
async function carryPeople(present: Sql, backup: Sql): Promise<void> {
  await backup("create temporary table present_ids (id text primary key)");
  const leaving = await present<{ player: string }>(
    "select player from relisting where deleting = 1",
  );
  const gone = new Set(leaving.map(({ player }) => player));
  for await (const page of pagesOf<Player>(present, "players")) {
    const players = page.filter(({ id }) => !gone.has(id));
    for (const player of players) await carryPlayer(backup, player);
    await insertRows(backup, "present_ids", players.map(({ id }) => ({ id })));
  }
  for await (const page of pagesOf<{ id: string }>(present, "groups")) {
    await insertRows(backup, "present_ids", page.map(({ id }) => ({ id })));
  }
  const missing = await backup<{ id: string }>("select id from groups where id not in present_ids");
  for (const { id } of missing) {
    if (!await deletedByHost(present, id)) await dropGroup(backup, id);
  }
}

/** Of a standing table the backup keeps only the rows of those whom the host has deleted. */
async function carryTables(present: Sql, backup: Sql): Promise<void> {
  for (const [name, { key, player, group, standing, chosen }] of Object.entries(TABLES)) {
    if (standing) {
      const owners = [player, group].flatMap((owner) => owner ? `${owner} in present_ids` : []);
      await backup(`delete from ${name} where ${owners.join(" and ") || "true"}`);
      await copyTable(present, backup, name);
    }
    if (!chosen) continue;
    const equal = (columns: readonly string[]): string[] => columns.map((each) => `${each} = ?`);
    for await (const page of pagesOf(present, name)) {
      for (const row of page) {
        await backup(
          `update ${name} set ${equal(chosen)} where ${equal(key).join(" and ")}`,
          ...[...chosen, ...key].map((column) => row[column]),
        );
      }
    }
  }
}

/** A hidden run that the backup lacks comes along, or its phone would send it again. */
async function carryHiddenRuns(present: Sql, backup: Sql): Promise<void> {
  for (const { id } of await backup<{ id: string }>("select id from runs where hidden = 1")) {
    const shown = await present("select 1 from runs where id = ? and hidden = 0", id);
    if (shown.length > 0) await hideRun(backup, id, false);
  }
  for (const { id } of await present<{ id: string }>("select id from runs where hidden = 1")) {
    const [then] = await backup<{ hidden: number }>("select hidden from runs where id = ?", id);
    if (then?.hidden === 0) await hideRun(backup, id, true);
    if (then) continue;
    const [run] = await present<Record<string, Value>>("select * from runs where id = ?", id);
    if ((await backup("select 1 from present_ids where id = ?", run.player)).length === 0) continue;
    const [{ number }] = await backup<{ number: number }>(
      "select coalesce(max(number), 0) + 1 as number from runs",
    );
    const place = renumbered(String(run.place), number);
    await insertRows(backup, "runs", [{ ...run, number, place }]);
  }
}

/** `backup` is a SQLite copy. `continued` says whether the present store is a later state of it. */
export async function carryChoices(present: Sql, backup: Sql, continued: boolean): Promise<void> {
  await carryDeletions(present, backup);
  if (continued) {
    await carryPeople(present, backup);
    await carryTables(present, backup);
    await carryHiddenRuns(present, backup);
    const back = await backup<{ id: string }>("select id from players where id not in present_ids");
    for (const { id } of back) await followNameRule(backup, id);
  } else if ((await stateOf(present)).id !== (await stateOf(backup)).id) {
    await carryBySecret(present, backup);
  }
  await relistAtOnce(backup);
}
