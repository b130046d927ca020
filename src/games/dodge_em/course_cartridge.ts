/** Dodge 'Em's courses with their screen parts, for the stage. */

import type { CourseCartridge } from "../../stage/cartridge.ts";
import { courses } from "./course/courses.ts";
import type { Event } from "./course/rules.ts";
import type { State } from "./course/state.ts";
import { courseScreen } from "./screen/course/screen.ts";
import { say } from "./screen/course/words.ts";

const NAMES: Readonly<Record<string, string>> = {
  start: say.start(),
  gift: say.gift(),
  cone: say.cone(),
  blueCar: say.blueCar(),
  oil: say.oil(),
  ramp: say.ramp(),
  barrier: say.barrier(),
  switch: say.switch(),
};

const cartridge: CourseCartridge<State, Event> = {
  ...courses,
  screen: courseScreen,
  name: (id) => NAMES[id],
  worldName: (world) => say.world({ world }),
};

export default cartridge;
