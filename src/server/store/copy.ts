/** Copies a whole store: to back it up, or to move it to PostgreSQL. */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { HostError, reasonOf } from "../failures.ts";
import type { Sql, Value } from "./database.ts";
import { TABLES } from "./schema.ts";
import { makePrivateFile } from "./sqlite_connection.ts";
import { openStoreFile, stateOf, type Store, type StoreAddress } from "./store.ts";

/** A run may take 1 MiB, so this bounds the memory that a copy needs. */
const PAGE_ROWS = 100;

/** How much a store holds. */
export interface Census {
  readonly players: number;
  readonly runs: number;
}

/** Counts the store's players and runs. */
export async function census(sql: Sql): Promise<Census> {
  const [{ players, runs }] = await sql<Census>(
    "select (select count(*) from players) as players, (select count(*) from runs) as runs",
  );
  return { players, runs };
}

function marks(values: readonly unknown[]): string {
  return `(${values.map(() => "?")})`;
}

type Row = Record<string, Value>;

/** All of a table's rows, a few at a time. */
export async function* pagesOf<Found extends object = Row>(
  sql: Sql,
  table: string,
): AsyncGenerator<Found[]> {
  const { key } = TABLES[table];
  let last: Value[] = [];
  while (true) {
    const after = last.length > 0 ? `where (${key}) > ${marks(key)}` : "";
    const rows = await sql<Found & Row>(
      `select * from ${table} ${after} order by ${key} limit ${PAGE_ROWS}`,
      ...last,
    );
    if (rows.length === 0) return;
    yield rows;
    last = key.map((column) => rows[rows.length - 1][column]);
  }
}

/** Adds a page of rows, but for those that are there already. */
export async function insertRows(sql: Sql, table: string, rows: readonly Row[]): Promise<void> {
  if (rows.length === 0) return;
  const columns = Object.keys(rows[0]);
  await sql(
    `insert into ${table} (${columns}) values ${rows.map(() => marks(columns))}
    on conflict do nothing`,
    ...rows.flatMap((row) => Object.values(row)),
  );
}

/** Adds the rows that `to` lacks. */
export async function copyTable(from: Sql, to: Sql, table: string): Promise<void> {
  for await (const rows of pagesOf(from, table)) await insertRows(to, table, rows);
}

/** The target takes the source's id too, and its version, by which a restore tells which is later. */
export async function copyTables(
  source: Sql,
  target: Sql,
  tables = Object.keys(TABLES),
): Promise<Census> {
  for (const table of tables) {
    if (!TABLES[table].lasting) await target(`delete from ${table}`);
    await copyTable(source, target, table);
  }
  const { id, version } = await stateOf(source);
  await target("update state set id = ?", id);
  await target("update state set version = ? where version < ?", version, version);
  return await census(target);
}

/** Replaces all that `to` holds with one snapshot of `from`, all or nothing. */
export function copyStore(from: Store, to: Store): Promise<Census> {
  return from.read((source) => to.write((target) => copyTables(source, target)));
}

/** Begins the name of a folder in which a copy is being made. */
export const SCRATCH_PREFIX = ".swerve-";

/** Lends a store in a file of its own, in a folder inside `parent` that is removed afterwards. */
export async function withScratchFile<Result>(
  parent: string,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  const folder = await Deno.makeTempDir({ dir: parent, prefix: SCRATCH_PREFIX }).catch((error) => {
    throw new HostError(`Nothing can be written in ${parent}: ${reasonOf(error)}`);
  });
  return await work(join(folder, "copy.db")).finally(() =>
    Deno.remove(folder, { recursive: true })
  );
}

/** Writes what `source` sees to a new file, which only its owner can read. */
export async function saveSnapshot(source: Sql, path: string): Promise<Census> {
  if (existsSync(path)) throw new HostError(`${path} exists already.`);
  if (!existsSync(dirname(path))) throw new HostError(`There is no folder ${dirname(path)}.`);
  return await withScratchFile(dirname(path), async (scratch) => {
    makePrivateFile(scratch);
    const backup = await openStoreFile(scratch);
    const copied = await backup.write(async (target) => {
      // Its own first commit must not make it seem later than a store that has had none.
      await target("update state set version = 0");
      return await copyTables(source, target);
    }).finally(backup.close);
    await Deno.rename(scratch, path);
    return copied;
  });
}

/** Writes the store, of either kind, to a new SQLite file. The file appears whole or not at all. */
export function backUp(store: Store, path: string): Promise<Census> {
  return store.read((source) => saveSnapshot(source, path));
}

/** The same on another thread, for a server that must go on answering. */
export function backUpInWorker(
  { dataDir, databaseUrl }: StoreAddress,
  path: string,
): Promise<Census> {
  const worker = new Worker(new URL("./backup_worker.ts", import.meta.url), { type: "module" });
  return new Promise<Census>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Census | string>) =>
      typeof data === "string" ? reject(new HostError(data)) : resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new HostError(`The backup stopped: ${event.message}.`));
    };
    worker.postMessage({ address: { dataDir, databaseUrl }, path });
  }).finally(() => worker.terminate());
}
