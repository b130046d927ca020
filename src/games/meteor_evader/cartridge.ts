/** Meteor Evader's screen parts, for the stage. */

import type { Cartridge, Screen } from "../../stage/cartridge.ts";
import { coach } from "./screen/coach.ts";
import { controls } from "./screen/controls.ts";
import { help, summary } from "./screen/help.tsx";
import { react, tempo } from "./screen/reactions.ts";
import { ending, readout } from "./screen/readout.ts";
import { revisions } from "./rules/revisions.ts";
import type { Event, State } from "./rules/state.ts";
import { CRUNCH, music, NEAR_MISS, SPAWN, THUD, WAVE } from "./screen/sounds.ts";
import { view } from "./screen/view.ts";

const sounds = [SPAWN, CRUNCH, THUD, NEAR_MISS, WAVE];

const screen: Screen<State, Event> = {
  view,
  controls,
  music,
  sounds,
  tempo,
  readout,
  react,
  coach,
  ending,
  summary,
  help,
};

const cartridge: Cartridge<State, Event> = {
  revisions,
  screen: () => screen,
  loadHuman: async () => (await import("./players/human.ts")).human,
  loadScenery: async (_mode, world) =>
    (await import("./screen/course/scenery.ts")).inWorld(screen, world),
};

export default cartridge;
