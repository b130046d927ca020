/** Players: known by their secrets' hashes, and in charge of their own data. */

import type { Export, Me } from "../../protocol/answers.ts";
import { randomCode } from "../codes.ts";
import { Refusal } from "../failures.ts";
import { nickname } from "../nickname.ts";
import type { Sql } from "./database.ts";
import { withdraw } from "./entries.ts";
import { groupsOf } from "./groups.ts";
import { relist } from "./runs.ts";

const ID_LENGTH = 12;

export interface Player {
  readonly id: string;
  readonly name: string;
  /** 0 if the player keeps off the public boards. */
  readonly listed: number;
  /** 1 if the host has hidden the player. */
  readonly hidden: number;
}

/** A key is the hash of a secret. */
export async function playerWith(sql: Sql, key: string): Promise<Player | undefined> {
  const [player] = await sql<Player>(
    "select id, name, listed, hidden from secrets join players on id = player where hash = ?",
    key,
  );
  return player;
}

/** Throws a 404 for a key that is new. */
export async function findPlayer(sql: Sql, key: string): Promise<Player> {
  const player = await playerWith(sql, key);
  if (!player) throw new Refusal(404, "No player has this secret yet.");
  return player;
}

/** The key's player, who is made if the key is new. */
export async function ensurePlayer(sql: Sql, key: string, name?: string | null): Promise<Player> {
  const known = await playerWith(sql, key);
  if (known) return known;
  const player = { id: randomCode(ID_LENGTH), name: name ?? nickname(), listed: 1, hidden: 0 };
  await sql("insert into players values (?, ?, 1, 0)", player.id, player.name);
  await sql("insert into secrets values (?, ?)", key, player.id);
  return player;
}

export async function describePlayer(sql: Sql, { id, name, listed }: Player): Promise<Me> {
  return { player: id, name, listed: listed === 1, groups: await groupsOf(sql, id) };
}

export async function changePlayer(
  sql: Sql,
  player: Player,
  change: { name?: string; listed?: boolean },
): Promise<Player> {
  const name = change.name ?? player.name;
  const listed = Number(change.listed ?? player.listed);
  await sql("update players set name = ?, listed = ? where id = ?", name, listed, player.id);
  if (listed !== player.listed) await relist(sql, player.id);
  return { ...player, name, listed };
}

/** The numbers of the player's runs, oldest first. */
export async function runNumbers(sql: Sql, player: string): Promise<number[]> {
  const runs = await sql<{ number: number }>("select number from runs where player = ?", player);
  return runs.map(({ number }) => number).sort((a, b) => a - b);
}

/** Those of the runs that are still the player's, as an export lists them. */
export async function exportRuns(
  sql: Sql,
  player: string,
  numbers: number[],
): Promise<Export["runs"]> {
  // Given the player as a condition too, SQLite would go through all their runs for each page.
  const runs = await sql<Omit<Export["runs"][number], "at"> & { at: number; owner: string }>(
    `select id, game, mode, score, ticks, at, replay, player as owner from runs
    where number in (${numbers.map(() => "?")}) order by number`,
    ...numbers,
  );
  return runs.flatMap(({ owner, ...run }) =>
    owner === player ? { ...run, at: new Date(run.at).toISOString() } : []
  );
}

/** Deletes the player, their runs and the groups that they made. */
export async function deletePlayer(sql: Sql, id: string): Promise<void> {
  await withdraw(sql, id);
  await sql("delete from members where group_id in (select id from groups where maker = ?)", id);
  await sql("delete from groups where maker = ?", id);
  for (const table of ["members", "runs", "transfers", "secrets"]) {
    await sql(`delete from ${table} where player = ?`, id);
  }
  await sql("delete from players where id = ?", id);
}
