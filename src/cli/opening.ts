/** Opens the store that the server's own settings name, beside a running server or without one. */

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { HostError } from "../server/failures.ts";
import { readSettings, type Settings } from "../server/process/settings.ts";
import { openStore, type Store, STORE_FILE } from "../server/store/store.ts";

/** Lends the store. A mistyped `DATA_DIR` gets a `HostError`, not a new and empty store. */
export async function withStore<Result>(
  work: (store: Store) => Promise<Result>,
  settings: Settings = readSettings(),
): Promise<Result> {
  const path = resolve(settings.dataDir, STORE_FILE);
  if (!settings.databaseUrl && !existsSync(path)) {
    throw new HostError(
      `There is no store at ${path}. Set DATA_DIR or DATABASE_URL as the server has it.`,
    );
  }
  const store = await openStore(settings);
  return await work(store).finally(store.close);
}
