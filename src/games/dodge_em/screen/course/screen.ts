/** A course's screen parts, put together. */

import { formatSeconds } from "../../../../engine/about.ts";
import type { Course } from "../../../../engine/course/course.ts";
import { CLEARED } from "../../../../engine/course/rules.ts";
import { COURSE_MODE } from "../../../../engine/modes.ts";
import type { Screen } from "../../../../stage/cartridge.ts";
import { shapeSprite } from "../../../../stage/shape_sprite.ts";
import { art } from "../../course/art.ts";
import { LETTER } from "../../course/grid.ts";
import { type Event, HIT_CONE } from "../../course/rules.ts";
import type { State } from "../../course/state.ts";
import { controls } from "../controls.ts";
import { help, summary } from "../help.tsx";
import { TILE } from "../layout.ts";
import { coach } from "./coach.ts";
import { allSounds, react } from "./reactions.ts";
import { MUSIC } from "./scenery.ts";
import { viewOf } from "./view.ts";
import { say } from "./words.ts";

const LEGEND = [
  [LETTER.cone, say.coneHelp()],
  [LETTER.van, say.vanHelp()],
  [LETTER.hunter, say.hunterHelp()],
  [LETTER.oil, say.oilHelp()],
  [LETTER.ramp, say.rampHelp()],
  [LETTER.wall, say.wallHelp()],
  [LETTER.switch, say.switchHelp()],
].map(([letter, text]) => [shapeSprite(art.shape(letter), TILE), text] as const);

export function courseScreen(course: Course): Screen<State, Event> {
  return {
    view: viewOf(course),
    controls,
    music: MUSIC[course.world],
    sounds: allSounds,
    react,
    coach,
    readout: ({ ticks, left }) => ({
      figures: [
        { key: "time", label: say.time(), value: formatSeconds(ticks) },
        { key: "left", label: say.gifts(), value: String(left) },
      ],
    }),
    ending({ left }, { ending }) {
      if (ending === CLEARED) return { title: say.cleared() };
      const title = ending === HIT_CONE ? say.hitCone() : say.hitCar();
      return { title, detail: say.giftsLeft({ count: left }) };
    },
    summary: (words) => [say.aim(), ...summary(COURSE_MODE.id, words).slice(1)],
    help: (words) => help(COURSE_MODE.id, words, LEGEND),
  };
}
