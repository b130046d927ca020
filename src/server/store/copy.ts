/** Copies a whole store: to back it up, to restore it, or to move it to PostgreSQL. */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { HostError, reasonOf } from "../failures.ts";
import type { Sql, Value } from "./database.ts";
import { migrationOf } from "./migrations.ts";
import { finishRelisting } from "./relisting.ts";
import { TABLES } from "./schema.ts";
import { checkSqlite, openSqlite } from "./sqlite.ts";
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

async function copyTable(from: Sql, to: Sql, table: string, key: readonly string[]): Promise<void> {
  let last: Value[] = [];
  while (true) {
    const after = last.length > 0 ? `where (${key}) > ${marks(key)}` : "";
    const rows = await from<Record<string, Value>>(
      `select * from ${table} ${after} order by ${key} limit ${PAGE_ROWS}`,
      ...last,
    );
    if (rows.length === 0) return;
    const columns = Object.keys(rows[0]);
    await to(
      `insert into ${table} (${columns}) values ${rows.map(() => marks(columns))}
      on conflict do nothing`,
      ...rows.flatMap((row) => Object.values(row)),
    );
    last = key.map((column) => rows[rows.length - 1][column]);
  }
}

async function copyTables(source: Sql, target: Sql): Promise<Census> {
  for (const [table, { key, lasting }] of Object.entries(TABLES)) {
    if (!lasting) await target(`delete from ${table}`);
    await copyTable(source, target, table, key);
  }
  await target("update state set id = ?", (await stateOf(source)).id);
  return await census(target);
}

/** Replaces all that `to` holds with one snapshot of `from`, all or nothing. */
export function copyStore(from: Store, to: Store): Promise<Census> {
  return from.read((source) => to.write((target) => copyTables(source, target)));
}

/** Lends a store in a file of its own, in a folder inside `parent` that is removed afterwards. */
async function withScratchFile<Result>(
  parent: string,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  const folder = await Deno.makeTempDir({ dir: parent, prefix: ".swerve-" }).catch((error) => {
    throw new HostError(`Nothing can be written in ${parent}: ${reasonOf(error)}`);
  });
  return await work(join(folder, "copy.db")).finally(() =>
    Deno.remove(folder, { recursive: true })
  );
}

async function saveSnapshot(source: Sql, path: string): Promise<Census> {
  if (existsSync(path)) throw new HostError(`${path} exists already.`);
  if (!existsSync(dirname(path))) throw new HostError(`There is no folder ${dirname(path)}.`);
  return await withScratchFile(dirname(path), async (scratch) => {
    const backup = await openStoreFile(scratch);
    const copied = await backup.write((target) => copyTables(source, target)).finally(backup.close);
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

/**
 * Replaces all that the store holds with a backup of this version or an older one, which is left as
 * it is. A copy of it is migrated inside `scratchDir`.
 *
 * What it replaces is first saved at `undoPath`. Both happen under one writer's lock, so a run that
 * a live server acknowledges meanwhile is either in that file or in the restored store.
 */
export async function restore(
  store: Store,
  path: string,
  scratchDir: string,
  undoPath?: string,
): Promise<{ restored: Census; replaced: Census }> {
  if (!existsSync(path)) throw new HostError(`There is no file ${path}.`);
  await checkSqlite(path).catch((cause) => {
    throw new HostError(`${path} is not a backup of Swerve, or is a damaged one.`, { cause });
  });
  const look = openSqlite(path, { readOnly: true });
  if (await look.read((sql) => migrationOf(look, sql)).finally(look.close) === 0) {
    throw new HostError(`${path} is not a backup of Swerve.`);
  }
  return await withScratchFile(scratchDir, async (scratch) => {
    await Deno.copyFile(path, scratch);
    await Deno.chmod(scratch, 0o600);
    // A store copied from a server that was killed has its newest commits in this second file.
    if (existsSync(`${path}-wal`)) await Deno.copyFile(`${path}-wal`, `${scratch}-wal`);
    const backup = await openStoreFile(scratch);
    try {
      await finishRelisting(backup);
      return await backup.read((source) =>
        store.write(async (target) => ({
          replaced: undoPath ? await saveSnapshot(target, undoPath) : await census(target),
          restored: await copyTables(source, target),
        }))
      );
    } finally {
      await backup.close();
    }
  });
}
