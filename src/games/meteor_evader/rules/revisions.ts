/** Every revision of Meteor Evader's rules. A released one never changes. */

import type { Revisions } from "../../../engine/rules.ts";
import { classic } from "./classic.ts";
import type { Event, State } from "./state.ts";

export const revisions: Revisions<State, Event> = { classic: [classic] };
