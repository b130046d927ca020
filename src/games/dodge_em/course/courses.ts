/** Dodge 'Em's courses, without their screen. */

import { rowsOf } from "../../../engine/course/course.ts";
import type { Courses } from "../../../engine/course/courses.ts";
import { art } from "./art.ts";
import { generate } from "./generator.ts";
import { EMPTY_COURSE, kit } from "./kit.ts";
import { type Event, rules } from "./rules.ts";
import type { State } from "./state.ts";
import { CANYON } from "./tour/canyon.ts";
import { CITY } from "./tour/city.ts";
import { ROUTES } from "./tour/routes.ts";
import { SEASIDE } from "./tour/seaside.ts";

const tour = [SEASIDE, CANYON, CITY]
  .flatMap((drawings, world) =>
    drawings.map((drawing) => ({ ...EMPTY_COURSE, world, rows: rowsOf(drawing) }))
  )
  .map((course, at) => ({ course, route: ROUTES[at] }));

export const courses: Courses<State, Event> = { rules, kit, art, tour, generate };
