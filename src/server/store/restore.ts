/** Restores a backup, keeping what people have chosen since it was made. */

import { existsSync } from "node:fs";
import { HostError } from "../failures.ts";
import { carryChoices } from "./choices.ts";
import { type Census, census, copyTables, saveSnapshot, withScratchFile } from "./copy.ts";
import type { Sql } from "./database.ts";
import { finishRelisting } from "./relisting.ts";
import { TABLES } from "./schema.ts";
import { checkSqlite } from "./sqlite.ts";
import { migrationOfFile, openStoreFile, stateOf, type Store } from "./store.ts";

export interface Restoration {
  /** What the backup holds. */
  readonly restored: Census;
  readonly replaced: Census;
  /** Whether the store was a later state of the backup's, so that all choices could be kept. */
  readonly continued: boolean;
}

async function refuseUnlessBackup(path: string): Promise<void> {
  if (!existsSync(path)) throw new HostError(`There is no file ${path}.`);
  await checkSqlite(path).catch((cause) => {
    throw new HostError(`${path} is not a backup of Swerve, or is a damaged one.`, { cause });
  });
  if (await migrationOfFile(path) === 0) throw new HostError(`${path} is not a backup of Swerve.`);
}

/** `copy` is a copy of the backup, which is first changed into what the store is to hold. */
async function replaceWith(
  copy: Sql,
  present: Sql,
  continued: boolean,
  undoPath?: string,
): Promise<Restoration> {
  const restored = await census(copy);
  const replaced = undoPath ? await saveSnapshot(present, undoPath) : await census(present);
  await carryChoices(present, copy, continued);
  const inUse = continued || replaced.players > 0;
  await copyTables(
    copy,
    present,
    Object.keys(TABLES).filter((name) => !(inUse && TABLES[name].live)),
  );
  await present("update state set restored = ?", Date.now());
  return { restored, replaced, continued };
}

/**
 * Takes a backup of this version or an older one, which is left as it is. A copy of it is worked on
 * inside `scratchDir`.
 *
 * What it replaces is first saved at `undoPath`. Both happen under one writer's lock, so a run that
 * a live server acknowledges meanwhile is either in that file or in the restored store.
 */
export async function restore(
  store: Store,
  path: string,
  scratchDir: string,
  undoPath?: string,
): Promise<Restoration> {
  await refuseUnlessBackup(path);
  return await withScratchFile(scratchDir, async (scratch) => {
    await Deno.copyFile(path, scratch);
    await Deno.chmod(scratch, 0o600);
    // A store copied from a server that was killed has its newest commits in this second file.
    if (existsSync(`${path}-wal`)) await Deno.copyFile(`${path}-wal`, `${scratch}-wal`);
    const backup = await openStoreFile(scratch);
    try {
      const [now, then] = [await store.read(stateOf), await backup.read(stateOf)];
      const continued = now.id === then.id && now.version >= then.version;
      await finishRelisting(backup);
      return await store.write((present) =>
        backup.write((copy) => replaceWith(copy, present, continued, undoPath))
      );
    } finally {
      await backup.close();
      await store.scrub();
    }
  });
}
