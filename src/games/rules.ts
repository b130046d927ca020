/** Every game's description, rules and autoplay, with no screen: for the server and the tools. */

import type { Game } from "../engine/rules.ts";

export const games: readonly Game[] = [];
