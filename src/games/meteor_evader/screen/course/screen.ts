/** A course's screen parts. */

import { formatSeconds } from "../../../../engine/about.ts";
import type { Course } from "../../../../engine/course/course.ts";
import type { Screen } from "../../../../stage/cartridge.ts";
import type { Event, State } from "../../course/state.ts";
import { controls } from "../controls.ts";
import { say as common } from "../words.ts";
import { coach } from "./coach.ts";
import { help, summary } from "./help.tsx";
import { react, sounds } from "./reactions.ts";
import { songs } from "./sounds.ts";
import { viewOf } from "./view.ts";
import { say } from "./words.ts";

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
        { key: "time", label: common.time(), value: formatSeconds(ticks) },
        { key: "left", label: say.starsLeft(), value: String(left) },
      ],
    }),
    coach,
    ending: ({ hit, left }) =>
      hit
        ? { title: say.hit({ kind: hit.kind }), detail: say.left({ count: left }) }
        : { title: say.cleared() },
    summary,
    help,
  };
}
