/** A course's screen parts. */

import { formatSeconds } from "../../../../engine/about.ts";
import type { Course } from "../../../../engine/course/course.ts";
import type { Screen } from "../../../../stage/cartridge.ts";
import type { Event, State } from "../../course/state.ts";
import { isWaiting } from "../../rules/state.ts";
import { controls } from "../controls.ts";
import { react, sounds } from "./reactions.ts";
import { songs } from "./sounds.ts";
import { viewOf } from "./view.ts";

/** The rate of a course's clock at which the music runs as written. */
const STEADY_RATE = 4;

export function courseScreen(course: Course): Screen<State, Event> {
  return {
    view: viewOf(course),
    controls,
    music: songs[course.world],
    sounds,
    tempo: ({ layout }) => layout.rate / STEADY_RATE,
    react,
    readout: ({ ticks, left }) => ({
      figures: [
        { key: "time", label: "Time", value: formatSeconds(ticks) },
        { key: "left", label: "Stars", value: String(left) },
      ],
    }),
    coach: (state, words) => isWaiting(state) ? { text: `${words.steer} to start` } : undefined,
    ending: ({ hit }) => ({ title: hit ? "Crashed!" : "Cleared!" }),
    help: () => "Pick up every star, and touch nothing else.",
  };
}
