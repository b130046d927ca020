/** Every released revision of each mode's rules, oldest first. */

import type { Revisions } from "../../../engine/rules.ts";
import { entertainment } from "./entertainment.ts";
import { justEat } from "./just_eat.ts";
import { rulesOf } from "./mode.ts";
import { single } from "./single.ts";
import type { Event, State } from "./state.ts";
import { twoPlayers } from "./two_players.ts";

export const revisions: Revisions<State, Event> = {
  "single": single.map(rulesOf),
  "two-players": twoPlayers.map(rulesOf),
  "just-eat": justEat.map(rulesOf),
  "entertainment": entertainment.map(rulesOf),
};
