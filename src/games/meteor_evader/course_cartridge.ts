/** Meteor Evader's courses with their screen parts, for the stage. */

import type { CourseCartridge } from "../../stage/cartridge.ts";
import { courses } from "./course/courses.ts";
import type { Event, State } from "./course/state.ts";
import { courseScreen } from "./screen/course/screen.ts";

const NAMES: Readonly<Record<string, string>> = {
  "star": "Star",
  "rock": "Rock",
  "numbered-star": "Numbered star",
  "gate": "Gate",
  "launcher": "Launcher",
  "orbit": "Moons",
  "well": "Well",
  "start": "Ship",
  "pace": "Pace",
  "walled-in": "The ship cannot reach this star.",
  "unsafe-start": "The ship would be hit as it starts.",
};

const cartridge: CourseCartridge<State, Event> = {
  ...courses,
  screen: courseScreen,
  name: (id) => NAMES[id],
  worldName: (world) => ["Moonrise", "The Rings", "Red Sun"][world],
};

export default cartridge;
