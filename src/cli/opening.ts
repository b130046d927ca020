/** Opens the store that the server's own settings name, beside a running server or without one. */

import { readSettings, type Settings } from "../server/process/settings.ts";
import { openStore, type Store } from "../server/store/store.ts";

/** Lends the store. A mistyped setting gets a `HostError`, not a new and empty store. */
export async function withStore<Result>(
  work: (store: Store) => Promise<Result>,
  settings: Settings = readSettings(),
): Promise<Result> {
  const store = await openStore(settings, { mustExist: true });
  return await work(store).finally(store.close);
}
