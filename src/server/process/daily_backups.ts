/** Makes a backup on each UTC day that the server runs, and removes outdated copies. */

import { join } from "node:path";
import { addDays, dayOf } from "../../protocol/periods.ts";
import { reasonOf } from "../failures.ts";
import { backUpInWorker, SCRATCH_PREFIX } from "../store/copy.ts";
import { noteBackup } from "../store/host_figures.ts";
import type { Store } from "../store/store.ts";
import { log } from "./log.ts";
import type { Settings } from "./settings.ts";

/** It looks often, and sets no timer for midnight, which a sleeping laptop would miss. */
const LOOK_MS = 10_000;
const RETRY_MS = 60 * 60_000;

/** Any other file in the folder is the host's own. */
const DAILY = /^swerve-\d{4}-\d\d-\d\d\.db$/;

/** How long the copy that `restore` makes is kept. It holds players who may be deleted later. */
export const UNDO_DAYS = 30;
const UNDO_COPY = /^before-restore-(\d{4}-\d\d-\d\d)T[\d.]+Z\.db$/;

async function removeOldUndoCopies({ dataDir }: Settings, day: string): Promise<void> {
  for await (const { name } of Deno.readDir(dataDir)) {
    const made = UNDO_COPY.exec(name)?.[1];
    if (!made || made >= addDays(day, -UNDO_DAYS)) continue;
    await Deno.remove(join(dataDir, name));
    log(`Removed ${join(dataDir, name)}, which was over ${UNDO_DAYS} days old.`);
  }
}

/**
 * Gives whether that day now has its backup. An empty store gets none, since its backups would only
 * push out those that could bring a lost store back.
 */
export async function backUpForDay(
  store: Store,
  settings: Settings,
  day: string,
): Promise<boolean> {
  const players = await store.read((sql) => sql("select 1 from players limit 1"));
  if (players.length === 0) return false;
  const folder = join(settings.dataDir, "backups");
  const latest = `swerve-${day}.db`;
  await Deno.mkdir(folder, { recursive: true, mode: 0o700 });
  const names = (await Array.fromAsync(Deno.readDir(folder))).map(({ name }) => name);
  const remove = (some: string[]): Promise<void[]> =>
    Promise.all(some.map((name) => Deno.remove(join(folder, name), { recursive: true })));
  if (!names.includes(latest)) {
    // What a stop in the middle of a backup has left.
    await remove(names.filter((name) => name.startsWith(SCRATCH_PREFIX)));
    await backUpInWorker(settings, join(folder, latest));
    await noteBackup(store);
    log(`Saved a backup as ${join(folder, latest)}.`);
  }
  const others = names.filter((name) => DAILY.test(name) && name !== latest).sort().reverse();
  await remove(others.slice(settings.backupsKept - 1));
  return true;
}

/** Gives a way to stop. */
export function keepDailyBackups(store: Store, settings: Settings): () => void {
  let savedDay = "";
  let restUntil = 0;

  async function look(): Promise<void> {
    const day = dayOf(Date.now());
    if (day === savedDay || performance.now() < restUntil) return;
    restUntil = Infinity;
    try {
      const isSaved = settings.backupsKept === 0 || await backUpForDay(store, settings, day);
      await removeOldUndoCopies(settings, day);
      if (isSaved) savedDay = day;
      restUntil = 0;
    } catch (error) {
      log(`error: The daily backup failed, and will be tried in an hour: ${reasonOf(error)}`);
      restUntil = performance.now() + RETRY_MS;
    }
  }

  look();
  const timer = setInterval(look, LOOK_MS);
  return () => clearInterval(timer);
}
