/** The store's database as one SQLite file. */

import { existsSync, statSync } from "node:fs";
import type { DatabaseSync, StatementSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { fileMoment } from "../codes.ts";
import { HostError, reasonOf } from "../failures.ts";
import { log } from "../process/log.ts";
import { keyedQueue } from "../process/queues.ts";
import type { Database, Sql, Value, Work } from "./database.ts";
import { attempt, BLOCK_MS, connect, saveCopy } from "./sqlite_connection.ts";

/** How long to keep trying while another process, such as a restore, holds the lock. */
const PATIENCE_MS = 10_000;

const DAMAGED = /file is empty|malformed|not a database/;
const READ_ONLY = /readonly/;
const LOCKED = /database is locked/;

function errorIn(path: string, error: unknown): HostError {
  const reason = reasonOf(error);
  return new HostError(
    DAMAGED.test(reason)
      ? `${path} is damaged (${reason}). It is left as it is: move it away, then restore a backup.`
      : `${path}: ${reason}.`,
  );
}

/** Tells one file from another that has taken its name. */
function identityOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.ino;
}

/** A read-only database leaves its file as the last commit did, whatever that holds. */
export function openSqlite(path: string, { readOnly = false } = {}): Database {
  const enqueue = keyedQueue();
  const statements = new Map<string, StatementSync>();
  let connection: DatabaseSync | undefined;
  let damage: HostError | undefined;
  let identity: number | undefined;
  let rescue: string | undefined;

  function run<Row>(text: string, values: Value[] = []): Row[] {
    try {
      connection ??= connect(path, readOnly || damage !== undefined);
      identity ??= identityOf(path);
      let statement = statements.get(text);
      if (!statement) statements.set(text, statement = connection.prepare(text));
      return statement.all(...values) as Row[];
    } catch (error) {
      if (DAMAGED.test(reasonOf(error))) damage = errorIn(path, error);
      throw errorIn(path, error);
    }
  }
  // deno-lint-ignore require-await
  const sql: Sql = async (text, ...values) => run(text, values);

  function disconnect(): void {
    statements.clear();
    connection?.close();
    connection = undefined;
  }

  async function transact<Result>(begin: string, work: Work<Result>): Promise<Result> {
    try {
      run(begin);
      const result = await work(sql);
      run("commit");
      return result;
    } catch (error) {
      if (connection?.isTransaction) attempt(connection, "rollback");
      throw error;
    }
  }

  async function patiently<Result>(begin: string, work: Work<Result>): Promise<Result> {
    const deadline = performance.now() + PATIENCE_MS;
    while (true) {
      try {
        return await enqueue(path, () => transact(begin, work));
      } catch (error) {
        if (!LOCKED.test(reasonOf(error)) || performance.now() > deadline) throw error;
        await sleep(BLOCK_MS);
      }
    }
  }

  function hasMoved(): boolean {
    return identity !== undefined && identityOf(path) !== identity;
  }

  /** SQLite would go on writing to a deleted file, and all of it would vanish with the process. */
  async function refuseMoved(): Promise<void> {
    if (!hasMoved()) return;
    const copy = path.replace(/(\.db)?$/, `.rescued-${fileMoment()}.db`);
    const outcome = await enqueue(path, async () => {
      if (!rescue && connection) await saveCopy(connection, copy).then(() => rescue = copy);
      return `Stop the server, restore ${rescue}, which holds all that it did, and start it again.`;
    }).catch((error) =>
      `It cannot be rescued (${
        reasonOf(error)
      }). Mend that while the server runs, or restore a backup.`
    );
    throw new HostError(`${path} was deleted or replaced while in use. ${outcome}`);
  }

  async function write<Result>(work: Work<Result>): Promise<Result> {
    if (damage) throw damage;
    await refuseMoved();
    const result = await writeOnAnyDisk(work);
    await refuseMoved();
    return result;
  }

  async function writeOnAnyDisk<Result>(work: Work<Result>): Promise<Result> {
    try {
      return await patiently("begin immediate", work);
    } catch (error) {
      if (!READ_ONLY.test(reasonOf(error))) throw error;
      // A connection made while the disk was read-only stays so. A new one may do better.
      await enqueue(path, () => Promise.resolve(disconnect()));
      return await patiently("begin immediate", work);
    }
  }

  /** Runs housekeeping between transactions. It is no loss if it fails. */
  function tidy(text: string): Promise<unknown> {
    return enqueue(path, () => Promise.resolve(connection && !damage && attempt(connection, text)));
  }

  return {
    name: path,
    read: (work) => patiently("begin", work),
    write,
    async tables(sql): Promise<string[]> {
      const rows = await sql<{ name: string }>(
        "select name from sqlite_schema where type = 'table'",
      );
      return rows.map(({ name }) => name);
    },
    async scrub(): Promise<void> {
      await tidy("pragma wal_checkpoint(truncate)");
    },
    refuseMoved,
    async close(): Promise<void> {
      // A store that went missing since the last write is rescued now, or never.
      if (!readOnly) await refuseMoved().catch((error) => log(`error: ${reasonOf(error)}`));
      // To close would copy the write-ahead log into a damaged file, or delete another file's log.
      if ((damage || hasMoved()) && !readOnly) return;
      // Out of WAL mode the store is one file, which opens on a full or read-only disk too.
      await tidy(readOnly ? "" : "pragma journal_mode = delete");
      disconnect();
    },
  };
}

/** Reads every page of the file, if there is one, and throws a `HostError` if one is damaged. */
export async function checkSqlite(path: string, wasUsed = false): Promise<void> {
  if (!existsSync(path)) return;
  // To SQLite an empty file is a new database, and a first start that was cut short leaves one.
  if (wasUsed && Deno.statSync(path).size === 0) {
    throw errorIn(path, "file is empty");
  }
  const database = openSqlite(path, { readOnly: true });
  try {
    const [{ quick_check }] = await database.read((sql) =>
      sql<{ quick_check: string }>("pragma quick_check(1)")
    );
    if (quick_check !== "ok") throw errorIn(path, "a page is malformed");
  } finally {
    await database.close();
  }
}
