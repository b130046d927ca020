/** Every game's screen parts, loaded when the game opens: for the browser. */

import type { CatalogEntry } from "../stage/cartridge.ts";

export const catalog: readonly CatalogEntry[] = [];
