/** Opens the store, and commits the writes that arrive together as one. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { HostError, reasonOf } from "../failures.ts";
import type { Settings } from "../settings.ts";
import type { Database, Sql, Work } from "./database.ts";
import { migrate, migrationOf, refuseNewer } from "./migrations.ts";
import { openSqlite } from "./sqlite.ts";

/** The SQLite file in `DATA_DIR`. */
export const STORE_FILE = "swerve.db";

/** Bounds how long one commit keeps readers, and other processes' writes, waiting. */
const MAX_BATCH = 50;

export interface Store extends Pick<Database, "name" | "read" | "write" | "scrub" | "close"> {
  /** How many commits this process has made. */
  readonly commits: number;
}

interface Job extends PromiseWithResolvers<unknown> {
  readonly work: Work<unknown>;
}

/** Does a job so that its failure undoes it alone. Gives what to tell its caller after commit. */
async function isolate(sql: Sql, job: Job): Promise<() => void> {
  await sql("savepoint job");
  const settle = await job.work(sql).then(
    (result) => () => job.resolve(result),
    async (error) => {
      // After a full disk there is no transaction left to go back in, and the whole batch fails.
      await sql("rollback to job").catch(() => Promise.reject(error));
      return () => job.reject(error);
    },
  );
  await sql("release job");
  return settle;
}

function withGroupCommit(database: Database): Store {
  const queue: Job[] = [];
  let draining: Promise<void> | undefined;
  let commits = 0;

  async function runBatch(sql: Sql, batch: Job[]): Promise<(() => void)[]> {
    const [{ migration }] = await sql<{ migration: number }>(
      "update state set version = version + 1 returning migration",
    );
    refuseNewer(database, migration);
    const outcomes = [];
    for (const job of batch) outcomes.push(await isolate(sql, job));
    return outcomes;
  }

  async function drain(): Promise<void> {
    while (queue.length > 0) {
      await setImmediate();
      const batch = queue.splice(0, MAX_BATCH);
      try {
        const outcomes = await database.write((sql) => runBatch(sql, batch));
        commits++;
        for (const settle of outcomes) settle();
      } catch (error) {
        for (const job of batch) job.reject(error);
      }
    }
    draining = undefined;
  }

  return {
    ...database,
    get commits(): number {
      return commits;
    },
    write<Result>(work: Work<Result>): Promise<Result> {
      const job = { work, ...Promise.withResolvers<unknown>() };
      queue.push(job);
      draining ??= drain();
      return job.promise as Promise<Result>;
    },
    async close(): Promise<void> {
      await draining;
      await database.close();
    },
  };
}

async function start(database: Database): Promise<Store> {
  try {
    await migrate(database);
    return withGroupCommit(database);
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** Opens or makes a SQLite store. One from a newer version is refused before a byte changes. */
export async function openStoreFile(path: string): Promise<Store> {
  if (existsSync(path)) {
    const look = openSqlite(path, { readOnly: true });
    await look.read((sql) => migrationOf(look, sql)).finally(look.close);
  }
  return await start(openSqlite(path));
}

/** Makes `DATA_DIR` if it is missing. */
export function makeDataDir(dataDir: string): void {
  try {
    Deno.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new HostError(`DATA_DIR cannot be made: ${reasonOf(error)}`);
  }
}

/** Opens or makes the store that the settings name. Throws a `HostError` if it cannot be used. */
export async function openStore(
  { dataDir, databaseUrl }: Pick<Settings, "dataDir" | "databaseUrl">,
): Promise<Store> {
  if (databaseUrl) {
    const { openPostgres } = await import("./postgres.ts");
    return await start(openPostgres(databaseUrl));
  }
  makeDataDir(dataDir);
  return await openStoreFile(join(dataDir, STORE_FILE));
}

/** The store's own id, and a version that grows with each commit by any process. */
export async function stateOf(sql: Sql): Promise<{ id: string; version: number }> {
  const [state] = await sql<{ id: string; version: number }>("select id, version from state");
  return state;
}
