/** Meteor Evader without its screen. */

import type { Game } from "../../engine/rules.ts";
import { about } from "./about.ts";
import { createPilot } from "./players/autoplay.ts";
import { human } from "./players/human.ts";
import { revisions } from "./rules/revisions.ts";
import type { Event, State } from "./rules/state.ts";

export const meteorEvader: Game<State, Event> = { about, revisions, autoplay: createPilot, human };
