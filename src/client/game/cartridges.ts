/** Fetches each game's cartridge once. */

import type { CatalogEntry } from "../../stage/cartridge.ts";

const asked = new Map<CatalogEntry, ReturnType<CatalogEntry["load"]>>();

/**
 * A second `import()` would wait for a task of its own, and the browser would first paint a screen
 * that says "Loading". A fetch that failed is tried again.
 */
export function loadCartridge(entry: CatalogEntry): ReturnType<CatalogEntry["load"]> {
  const loading = asked.get(entry) ?? entry.load();
  asked.set(entry, loading);
  loading.catch(() => asked.delete(entry));
  return loading;
}
