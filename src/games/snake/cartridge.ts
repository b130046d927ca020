/** Snake's screen parts, put together for each mode. */

import type { Cartridge, Screen } from "../../stage/cartridge.ts";
import { classicCoach, duelCoach, entertainmentCoach } from "./screen/coach.ts";
import { type Action, controlsOf, haste, shield } from "./screen/controls.ts";
import { duelEnding, soloEnding } from "./screen/endings.ts";
import { entertainmentHelp, justEatHelp, singleHelp, twoPlayersHelp } from "./screen/help.tsx";
import { react } from "./screen/reactions.ts";
import {
  entertainmentReadout,
  justEatReadout,
  singleReadout,
  twoPlayersReadout,
} from "./screen/readout.ts";
import { revisions } from "./rules/revisions.ts";
import type { Event, State } from "./rules/state.ts";
import { music, sounds } from "./screen/sounds.ts";
import { viewOf } from "./screen/view.ts";
import { say } from "./screen/words.ts";

type SnakeScreen = Screen<State, Event>;

/** The tune quickens by 4 % for each tick that a move has lost since the start. */
function tempo({ figures, snakes: [snake] }: State): number {
  return snake.moves === 0 ? 1 : 1 + (figures.firstMoveTicks - snake.moveTicks) * 0.04;
}

function shared(
  food: "plain" | "valued",
  action?: Action,
): Omit<SnakeScreen, "readout" | "coach" | "help"> {
  return {
    view: viewOf(food === "valued"),
    controls: controlsOf(action),
    music,
    sounds: Object.values(sounds),
    tempo,
    react: (event, state, effects) => react(food === "valued", event, state, effects),
    ending: soloEnding,
  };
}

const screens: Readonly<Record<string, SnakeScreen>> = {
  "single": {
    ...shared("plain", shield),
    readout: singleReadout,
    coach: classicCoach(say.eatFruitToGrow()),
    ...singleHelp,
  },
  "two-players": {
    ...shared("plain"),
    readout: twoPlayersReadout,
    coach: duelCoach,
    ...twoPlayersHelp,
    ending: duelEnding,
  },
  "just-eat": {
    ...shared("valued", shield),
    readout: justEatReadout,
    coach: classicCoach(say.starsAreWorth5()),
    ...justEatHelp,
  },
  "entertainment": {
    ...shared("valued", haste),
    readout: entertainmentReadout,
    coach: entertainmentCoach,
    ...entertainmentHelp,
  },
};

const cartridge: Cartridge<State, Event> = {
  revisions,
  screen: (mode) => screens[mode],
  loadHuman: async () => (await import("./players/human.ts")).human,
  loadScenery: async (mode, world) =>
    (await import("./screen/course/scenery.ts")).inWorld(screens[mode], world),
};

export default cartridge;
