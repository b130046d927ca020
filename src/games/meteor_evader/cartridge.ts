/** Meteor Evader's screen parts, for the stage. */

import type { Cartridge } from "../../stage/cartridge.ts";
import { coach } from "./coach.ts";
import { controls } from "./controls.ts";
import { help } from "./help.tsx";
import { react, tempo } from "./reactions.ts";
import { ending, readout } from "./readout.ts";
import { revisions } from "./rules/revisions.ts";
import type { Event, State } from "./rules/state.ts";
import { CRUNCH, music, NEAR_MISS, SPAWN, THUD, WAVE } from "./sounds.ts";
import { view } from "./view.ts";

const sounds = [SPAWN, CRUNCH, THUD, NEAR_MISS, WAVE];

const cartridge: Cartridge<State, Event> = {
  revisions,
  screen: () => ({ view, controls, music, sounds, tempo, readout, react, coach, ending, help }),
  loadHuman: async () => (await import("./human.ts")).human,
};

export default cartridge;
