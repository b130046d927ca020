/** The commands that copy a whole store: to a file, from a file, and to PostgreSQL. */

import { join, resolve } from "node:path";
import { fileMoment } from "../server/codes.ts";
import { HostError } from "../server/failures.ts";
import { readSettings } from "../server/process/settings.ts";
import { backUp, type Census, census, copyStore, restore } from "../server/store/copy.ts";
import { noteBackup } from "../server/store/host_figures.ts";
import { makeDataDir, openStore } from "../server/store/store.ts";
import { type CliCommand, typedPath } from "./command.ts";
import { withStore } from "./opening.ts";

const RESTORE_WARNING = "The host's two switches are now as they were in the backup, and players " +
  "who were hidden, renamed or deleted since then are back. Check them at /host. " +
  "Groups have their old links and members again, so change a leaked link once more.";

function tell({ players, runs }: Census): string {
  return `${runs} ${runs === 1 ? "run" : "runs"} of ${players} ` +
    (players === 1 ? "player" : "players");
}

/** A restore of the wrong file can be undone, since what it replaces is saved first. */
async function restoreSafely(file: string): Promise<string> {
  const settings = readSettings();
  makeDataDir(settings.dataDir);
  const before = resolve(settings.dataDir, `before-restore-${fileMoment()}.db`);
  const store = await openStore(settings);
  const { restored, replaced } = await restore(store, file, settings.dataDir, before)
    .finally(store.close);
  console.error(RESTORE_WARNING);
  return `Restored ${tell(restored)}. That replaced ${tell(replaced)}, now saved in ${before}`;
}

async function moveToPostgres(): Promise<string> {
  const settings = readSettings();
  if (!settings.databaseUrl) throw new HostError("Set DATABASE_URL to the database to move to.");
  const moved = await withStore(async (from) => {
    // A server that went on writing to the file would acknowledge runs that never move.
    using lock = await Deno.open(join(settings.dataDir, "server.lock"), {
      write: true,
      create: true,
    });
    if (!await lock.tryLock(true)) {
      throw new HostError(`A server is using ${settings.dataDir}. Stop it first.`);
    }
    return await withStore(async (to) => {
      const held = await to.read(census);
      if (held.players === 0) return await copyStore(from, to);
      throw new HostError(`The database already holds ${tell(held)}. Nothing was changed.`);
    }, settings);
  }, { ...settings, databaseUrl: undefined });
  return `Copied ${tell(moved)} to PostgreSQL. Start the server with the same DATABASE_URL.`;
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
  summary: "Replace all that the store holds with a backup.",
  store: true,
  run: ([file]) => restoreSafely(typedPath(file)),
}, {
  name: "move-to-postgres",
  operands: [],
  summary: "Copy the SQLite store in DATA_DIR to the empty database at DATABASE_URL.",
  store: true,
  run: moveToPostgres,
}];
