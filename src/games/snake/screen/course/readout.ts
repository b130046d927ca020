/** A course's figures, and the words for how a try ended. */

import { formatSeconds } from "../../../../engine/about.ts";
import { CLEARED } from "../../../../engine/course/rules.ts";
import type { Ending, Readout } from "../../../../stage/cartridge.ts";
import type { State } from "../../course/state.ts";
import { say } from "./words.ts";

export function readout({ ticks, left }: State): Readout {
  return {
    figures: [
      { key: "time", label: say.time(), value: formatSeconds(ticks) },
      { key: "left", label: say.left(), value: String(left) },
    ],
  };
}

export function ending({ ending: crash = CLEARED }: State): Ending {
  if (crash === CLEARED) return { title: say.cleared() };
  return { title: say.crashTitle({ crash }), detail: say.crashDetail({ crash }) };
}
