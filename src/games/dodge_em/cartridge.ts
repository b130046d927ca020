/** Dodge 'Em's screen parts, put together for the stage. */

import type { Cartridge, Screen } from "../../stage/cartridge.ts";
import { coachSolo, coachVersus } from "./screen/coach.ts";
import { controls } from "./screen/controls.ts";
import { help, summary } from "./screen/help.tsx";
import { react } from "./screen/reactions.ts";
import { soloEnding, soloReadout, versusEnding, versusReadout } from "./screen/readout.ts";
import { type Event, NORMAL_SPEED } from "./rules/arena.ts";
import type { State } from "./rules/match.ts";
import { revisions } from "./rules/revisions.ts";
import { music, sounds } from "./screen/sounds.ts";
import { view } from "./screen/view.ts";

const SOLO = { readout: soloReadout, coach: coachSolo, ending: soloEnding };
const VERSUS = { readout: versusReadout, coach: coachVersus, ending: versusEnding };

/** The music keeps step with the cars, up to this pace. */
const TOP_TEMPO = 1.6;

function screen(mode: string): Screen<State, Event> {
  return {
    ...(mode === "versus" ? VERSUS : SOLO),
    view,
    controls,
    music,
    sounds: Object.values(sounds),
    tempo: ({ arena }) => Math.min(TOP_TEMPO, arena.speed / NORMAL_SPEED),
    react,
    summary: (words) => summary(mode, words),
    help: (words) => help(mode, words),
  };
}

const cartridge: Cartridge<State, Event> = {
  revisions,
  screen,
  loadHuman: async () => (await import("./players/human.ts")).human,
  loadScenery: async (mode, world) =>
    (await import("./screen/course/scenery.ts")).inWorld(screen(mode), world),
};

export default cartridge;
