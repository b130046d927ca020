/** Every released revision of each mode's rules. */

import type { Revisions } from "../../../engine/rules.ts";
import type { Event } from "./arena.ts";
import { classic } from "./classic.ts";
import { endless } from "./endless.ts";
import { rulesOf, type State } from "./match.ts";
import { versus } from "./versus.ts";

export const revisions: Revisions<State, Event> = {
  classic: [rulesOf(classic)],
  endless: [rulesOf(endless)],
  versus: [rulesOf(versus)],
};
