/** Meteor Evader's courses with their screen parts, for the stage. */

import type { CourseCartridge } from "../../stage/cartridge.ts";
import { courses } from "./course/courses.ts";
import type { Event, State } from "./course/state.ts";
import { courseScreen } from "./screen/course/screen.ts";
import { say } from "./screen/course/words.ts";

const NAMES: Readonly<Record<string, string>> = {
  "star": say.star(),
  "rock": say.rock(),
  "numbered-star": say.numberedStar(),
  "gate": say.gate(),
  "launcher": say.launcher(),
  "orbit": say.orbit(),
  "well": say.well(),
  "start": say.start(),
  "pace": say.pace(),
  "walled-in": say.walledIn(),
  "unsafe-start": say.unsafeStart(),
};

const cartridge: CourseCartridge<State, Event> = {
  ...courses,
  screen: courseScreen,
  name: (id) => NAMES[id],
  worldName: (world) => say.world({ world }),
};

export default cartridge;
