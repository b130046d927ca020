/** The games as the browser knows them. */

import type { About } from "../../engine/about.ts";
import { catalog } from "../../games/catalog.ts";

export const games: readonly About[] = catalog.map(({ about }) => about);
