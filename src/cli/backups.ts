/** The commands that copy a whole store: to a file, from a file, and to PostgreSQL. */

import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileMoment } from "../server/codes.ts";
import { HostError } from "../server/failures.ts";
import { UNDO_DAYS } from "../server/process/daily_backups.ts";
import { readSettings } from "../server/process/settings.ts";
import { backUp, type Census, census, copyStore } from "../server/store/copy.ts";
import { LOCK_FILE, makeDataDir, notePostgres, STORE_FILE } from "../server/store/data_dir.ts";
import { noteBackup } from "../server/store/host_figures.ts";
import { restore } from "../server/store/restore.ts";
import { migrationOfFile, openStore, openStoreFile } from "../server/store/store.ts";
import { type CliCommand, typedPath } from "./command.ts";
import { withStore } from "./opening.ts";

const CHOICES_KEPT =
  "What players, groups' owners and the host have chosen since holds, but what " +
  "the host deleted is back. Phones send their newer runs again.";
const CHOICES_LOST =
  "This store did not come from that backup, so hiding, renaming, groups and the " +
  "two switches are as they were when it was made. Check them at /host.";

function tell({ players, runs }: Census): string {
  return `${runs} ${runs === 1 ? "run" : "runs"} of ${players} ` +
    (players === 1 ? "player" : "players");
}

/** Whether a store may be made there: a server has used the folder, or it is kept for one. */
function isDataDir(path: string): boolean {
  if (!existsSync(path)) return false;
  const names = readdirSync(path);
  return names.includes(STORE_FILE) || names.includes(LOCK_FILE) ||
    names.every((name) => name.endsWith(".db") || name === "lost+found");
}

/** A restore of the wrong file can be undone, since what it replaces is saved first. */
async function restoreSafely(file: string): Promise<string> {
  const settings = readSettings();
  if (!settings.databaseUrl && !isDataDir(settings.dataDir)) {
    throw new HostError(
      `There is no store in ${resolve(settings.dataDir)}. Set DATA_DIR or DATABASE_URL as the ` +
        "server has it. To restore into a new folder, make it first, and leave it empty.",
    );
  }
  makeDataDir(settings.dataDir);
  const before = resolve(settings.dataDir, `before-restore-${fileMoment()}.db`);
  const store = await openStore(settings);
  const { restored, replaced, continued } = await restore(store, file, settings.dataDir, before)
    .finally(store.close);
  console.error(continued ? CHOICES_KEPT : CHOICES_LOST);
  return `Restored a backup of ${tell(restored)}. That replaced ${
    tell(replaced)
  }, now saved in ${before}\n` +
    `The server removes that file after ${UNDO_DAYS} days. To keep it, rename it.`;
}

async function moveToPostgres(): Promise<string> {
  const settings = readSettings();
  if (!settings.databaseUrl) throw new HostError("Set DATABASE_URL to the database to move to.");
  const path = resolve(settings.dataDir, STORE_FILE);
  if (await migrationOfFile(path) === 0) {
    throw new HostError(`There is no store at ${path}. Set DATA_DIR as the server has it.`);
  }
  // A server that went on writing to the file would acknowledge runs that never move.
  using lock = await Deno.open(join(settings.dataDir, LOCK_FILE), { write: true, create: true });
  if (!await lock.tryLock(true)) {
    throw new HostError(`A server is using ${settings.dataDir}. Stop it first.`);
  }
  await using stores = new AsyncDisposableStack();
  const from = stores.adopt(await openStoreFile(path), (store) => store.close());
  const to = stores.adopt(await openStore(settings), (store) => store.close());
  const held = await to.read(census);
  if (held.players > 0) {
    throw new HostError(`The database already holds ${tell(held)}. Nothing was changed.`);
  }
  const moved = await copyStore(from, to);
  await notePostgres(settings.dataDir);
  return `Copied ${tell(moved)} to PostgreSQL. From now on, give the server, the commands and ` +
    "any nightly backup the same DATABASE_URL.";
}

export const backupCommands: readonly CliCommand[] = [{
  name: "backup",
  operands: ["FILE"],
  summary: "Save the whole store in a new file.",
  store: true,
  async run([file]): Promise<string> {
    const path = typedPath(file);
    return await withStore(async (store) => {
      const saved = await backUp(store, path);
      await noteBackup(store);
      return `Saved ${tell(saved)} in ${path}`;
    });
  },
}, {
  name: "restore",
  operands: ["FILE"],
  summary: "Go back to a backup, keeping what people have chosen since.",
  store: true,
  run: ([file]) => restoreSafely(typedPath(file)),
}, {
  name: "move-to-postgres",
  operands: [],
  summary: "Copy the SQLite store in DATA_DIR to the empty database at DATABASE_URL.",
  store: true,
  run: moveToPostgres,
}];
