/** Opens the store, commits the writes that arrive together as one, and announces each commit. */

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { HostError } from "../failures.ts";
import type { Settings } from "../process/settings.ts";
import { changesSince, EVERYTHING, logChanges, type Topic } from "./changes.ts";
import { makeDataDir, notePostgres, refuseIfInPostgres, STORE_FILE } from "./data_dir.ts";
import type { Database, Sql, Work } from "./database.ts";
import { migrate, migrationOf, refuseNewer } from "./migrations.ts";
import { checkSqlite, openSqlite } from "./sqlite.ts";
import { makeShrinkable } from "./sqlite_shrinking.ts";

const AS_THE_SERVER = "Set DATA_DIR or DATABASE_URL as the server has it.";

/** Bounds how long one commit keeps readers, and other processes' writes, waiting. */
const MAX_BATCH = 50;

/** Where a store is. */
export type StoreAddress = Pick<Settings, "dataDir" | "databaseUrl">;

/** Hears what a commit changed. It must not reject, nor wait for a write that it would hear of. */
export type CommitListener = (changed: readonly Topic[]) => void | Promise<void>;

export interface Store extends Pick<Database, "name" | "read" | "scrub" | "close"> {
  /** How many commits this process has made. */
  readonly commits: number;
  /**
   * Runs the work as the only writer in any process. Resolves once it is safe on disk, and the
   * listeners have followed. Without `changes` they hear that anything may have changed.
   */
  write<Result>(work: Work<Result>, changes?: (result: Result) => Topic[]): Promise<Result>;
  /** The listener hears of this process's commits at once, and of others' at a `catchUp`. */
  onCommit(listener: CommitListener): void;
  /** Tells the listeners what other processes have committed. */
  catchUp(): Promise<void>;
  /** Throws a `HostError` if the store cannot be read, or its file is no longer in its place. */
  checkHealth(): Promise<void>;
}

interface Job extends PromiseWithResolvers<unknown> {
  readonly work: Work<unknown>;
  changes(result: unknown): Topic[];
}

type JobOutcome =
  & { readonly job: Job; readonly changed: Topic[] }
  & (
    | { readonly result: unknown }
    | { readonly error: unknown }
  );

/** Does a job so that its failure undoes it alone. */
async function isolate(sql: Sql, job: Job): Promise<JobOutcome> {
  await sql("savepoint job");
  let outcome: JobOutcome;
  try {
    const result = await job.work(sql);
    outcome = { job, result, changed: job.changes(result) };
  } catch (error) {
    // After a full disk there is no transaction left to go back in, and the whole batch fails.
    await sql("rollback to job").catch(() => Promise.reject(error));
    outcome = { job, error, changed: [] };
  }
  await sql("release job");
  return outcome;
}

async function runBatch(
  database: Database,
  sql: Sql,
  batch: Job[],
): Promise<{ version: number; outcomes: JobOutcome[] }> {
  const [{ migration, version }] = await sql<{ migration: number; version: number }>(
    "update state set version = version + 1 returning migration, version",
  );
  refuseNewer(database, migration);
  const outcomes = [];
  for (const job of batch) outcomes.push(await isolate(sql, job));
  await logChanges(sql, version, [...new Set(outcomes.flatMap(({ changed }) => changed))]);
  return { version, outcomes };
}

function withGroupCommit(database: Database): Store {
  const queue: Job[] = [];
  const listeners: CommitListener[] = [];
  let draining: Promise<void> | undefined;
  let commits = 0;
  let closed = false;
  /** The listeners have heard of every commit up to this version. */
  let heard = -1;

  function announce(changed: Topic[]): Promise<unknown> {
    return Promise.all(changed.length > 0 ? listeners.map((listener) => listener(changed)) : []);
  }

  async function commit(batch: Job[]): Promise<void> {
    const { version, outcomes } = await database.write((sql) => runBatch(database, sql, batch));
    commits++;
    if (version === heard + 1) heard = version;
    for (const outcome of outcomes) {
      if ("error" in outcome) outcome.job.reject(outcome.error);
      else outcome.job.resolve(announce(outcome.changed).then(() => outcome.result));
    }
  }

  async function drain(): Promise<void> {
    while (queue.length > 0) {
      await setImmediate();
      const batch = queue.splice(0, MAX_BATCH);
      await commit(batch).catch((error) => batch.forEach((job) => job.reject(error)));
    }
    draining = undefined;
  }

  return {
    ...database,
    get commits(): number {
      return commits;
    },
    write<Result>(work: Work<Result>, changes = (_: Result) => [EVERYTHING]): Promise<Result> {
      if (closed) return Promise.reject(new HostError(`${database.name} has been closed.`));
      const job = { work, changes, ...Promise.withResolvers<unknown>() };
      queue.push(job);
      draining ??= drain();
      return job.promise as Promise<Result>;
    },
    onCommit: (listener) => void listeners.push(listener),
    async catchUp(): Promise<void> {
      const { version, changed } = await database.read((sql) => changesSince(sql, heard));
      heard = version;
      announce(changed);
    },
    async checkHealth(): Promise<void> {
      await database.read(stateOf);
      await database.refuseMoved?.();
    },
    async close(): Promise<void> {
      closed = true;
      await draining;
      await database.close();
    },
  };
}

async function start(database: Database, mustExist = false): Promise<Store> {
  try {
    if (mustExist && await database.read((sql) => migrationOf(database, sql)) === 0) {
      throw new HostError(`${database.name} holds no store. ${AS_THE_SERVER}`);
    }
    await migrate(database);
    return withGroupCommit(database);
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** The last migration of a SQLite file, or 0 if it holds no store. Throws for a newer version's. */
export async function migrationOfFile(path: string): Promise<number> {
  if (!existsSync(path)) return 0;
  const look = openSqlite(path, { readOnly: true });
  return await look.read((sql) => migrationOf(look, sql)).finally(look.close);
}

/** Opens or makes a SQLite store. One from a newer version is refused before a byte changes. */
export async function openStoreFile(path: string): Promise<Store> {
  await migrationOfFile(path);
  return await start(openSqlite(path));
}

/**
 * Opens the store that the settings name, or makes it unless it `mustExist`. Throws a `HostError`
 * if it cannot be used.
 */
export async function openStore(
  { dataDir, databaseUrl }: StoreAddress,
  { mustExist = false } = {},
): Promise<Store> {
  if (databaseUrl) {
    const { openPostgres } = await import("./postgres.ts");
    return await start(openPostgres(databaseUrl), mustExist);
  }
  refuseIfInPostgres(dataDir);
  const path = join(dataDir, STORE_FILE);
  if (mustExist && await migrationOfFile(path) === 0) {
    throw new HostError(`There is no store at ${resolve(path)}. ${AS_THE_SERVER}`);
  }
  makeDataDir(dataDir);
  return await openStoreFile(path);
}

/** The same for the server that holds the folder's lock. It first checks a SQLite file whole. */
export async function openServersStore(address: StoreAddress, wasUsed: boolean): Promise<Store> {
  const { dataDir, databaseUrl } = address;
  if (!databaseUrl) {
    refuseIfInPostgres(dataDir);
    const path = join(dataDir, STORE_FILE);
    await checkSqlite(path, wasUsed);
    if (await migrationOfFile(path) > 0) makeShrinkable(path);
  }
  const store = await openStore(address);
  // A server on PostgreSQL can do without a folder that takes writes.
  if (databaseUrl) await notePostgres(dataDir).catch(() => {});
  return store;
}

/** The store's own id, and a version that grows with each commit by any process. */
export async function stateOf(sql: Sql): Promise<{ id: string; version: number }> {
  const [state] = await sql<{ id: string; version: number }>("select id, version from state");
  return state;
}
