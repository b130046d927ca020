/** The data folder: the names in it, and its note that the store is in PostgreSQL. */

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { HostError, reasonOf } from "../failures.ts";

/** The SQLite store. */
export const STORE_FILE = "swerve.db";
/** A running server holds a lock on it. */
export const LOCK_FILE = "server.lock";
const POSTGRES_NOTE = "uses-postgres.txt";

/** Makes `DATA_DIR` if it is missing. */
export function makeDataDir(dataDir: string): void {
  try {
    Deno.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new HostError(`DATA_DIR cannot be made: ${reasonOf(error)}`);
  }
}

/** From now on, a SQLite file in the folder is out of date. */
export async function notePostgres(dataDir: string): Promise<void> {
  await Deno.writeTextFile(
    resolve(dataDir, POSTGRES_NOTE),
    `This arcade's store is in PostgreSQL. To use ${STORE_FILE} again, delete this file.\n`,
  );
}

/** Throws a `HostError` if the folder's arcade has gone over to PostgreSQL. */
export function refuseIfInPostgres(dataDir: string): void {
  const note = resolve(dataDir, POSTGRES_NOTE);
  if (!existsSync(note)) return;
  throw new HostError(
    `This arcade's store is in PostgreSQL: set DATABASE_URL. To go back to SQLite, delete ${note}`,
  );
}
