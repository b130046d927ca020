/** Opens a connection to a SQLite file, on a full or read-only disk too. */

import { existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { backup, DatabaseSync } from "node:sqlite";

/** SQLite waits for a lock on the thread that serves everyone, so only briefly. */
export const BLOCK_MS = 20;

/** A commit reaches the disk, deleted rows are wiped, and savepoints need no file. 16 MB of cache. */
const PRAGMAS = `pragma synchronous = full; pragma secure_delete = on;
  pragma temp_store = memory; pragma cache_size = -16000`;

/** Whether the statement ran. For those that a full, read-only or busy disk may refuse. */
export function attempt(connection: DatabaseSync, text: string): boolean {
  try {
    connection.exec(text);
    return true;
  } catch {
    return false;
  }
}

/** Makes a new, empty file that no other user of the machine can read. */
export function makePrivateFile(path: string): void {
  writeFileSync(path, "", { mode: 0o600, flag: "wx" });
}

/** Saves all that the connection sees in a new file, which is whole or absent. */
export async function saveCopy(connection: DatabaseSync, path: string): Promise<void> {
  makePrivateFile(path);
  try {
    await backup(connection, path);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}

function open(path: string, readOnly = false): DatabaseSync {
  const connection = new DatabaseSync(path, { readOnly });
  connection.exec(`pragma busy_timeout = ${BLOCK_MS}`);
  return connection;
}

/** In WAL mode if the disk allows it. Without, the store is as safe, but slower. */
function openForWriting(path: string): DatabaseSync {
  const connection = open(path);
  // Only a file with nothing in it yet can be told to shrink when rows are deleted.
  if (statSync(path).size === 0) attempt(connection, "pragma auto_vacuum = full");
  if (!attempt(connection, "pragma journal_mode = wal")) return connection;
  if (attempt(connection, "pragma schema_version")) return connection;
  // A nearly full disk had room to enter WAL mode, but only for part of the index that it needs.
  connection.close();
  using alone = open(path);
  if (attempt(alone, "pragma locking_mode = exclusive; pragma schema_version")) {
    rmSync(`${path}-shm`, { force: true });
    attempt(alone, "pragma journal_mode = delete");
  }
  return open(path);
}

/** Throws rather than give a connection that another process's lock has kept from its settings. */
export function connect(path: string, readOnly: boolean): DatabaseSync {
  // A journal is a commit that a crash cut short. Only a connection that may write can undo it.
  const connection = readOnly ? open(path, !existsSync(`${path}-journal`)) : openForWriting(path);
  try {
    connection.exec(PRAGMAS);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}
