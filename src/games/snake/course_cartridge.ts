/** Snake's courses with their screen parts. */

import type { CourseCartridge } from "../../stage/cartridge.ts";
import { courses } from "./course/courses.ts";
import type { Event, State } from "./course/state.ts";
import { coach } from "./screen/course/coach.ts";
import { controls } from "./screen/course/controls.ts";
import { help, summary } from "./screen/course/help.tsx";
import { songs } from "./screen/course/music.ts";
import { courseSounds, react } from "./screen/course/reactions.ts";
import { ending, readout } from "./screen/course/readout.ts";
import { viewOf } from "./screen/course/view.ts";
import { say } from "./screen/course/words.ts";

const cartridge: CourseCartridge<State, Event> = {
  ...courses,
  screen: (course) => ({
    view: viewOf(course),
    controls,
    music: songs[course.world],
    sounds: courseSounds,
    readout,
    react,
    coach,
    ending,
    summary,
    help,
  }),
  name: (id) => say.name({ id: id.replaceAll("-", "_") }),
  worldName: (world) => say.world({ world }),
};

export default cartridge;
