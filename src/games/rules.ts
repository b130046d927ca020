/** Every game's description, rules and autoplay, with no screen: for the server and the tools. */

import type { Game } from "../engine/rules.ts";
import { dodgeEm } from "./dodge_em/game.ts";
import { meteorEvader } from "./meteor_evader/game.ts";
import { snake } from "./snake/game.ts";

export const games: readonly Game[] = [dodgeEm, snake, meteorEvader];
