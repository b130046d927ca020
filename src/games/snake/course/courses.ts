/** All of Snake's courses that needs no screen and no search. */

import type { Courses } from "../../../engine/course/courses.ts";
import { art } from "./art.ts";
import { generate } from "./generator/generate.ts";
import { kit } from "./kit.ts";
import { rules } from "./rules.ts";
import type { Event, State } from "./state.ts";
import { lagoon } from "./tour/lagoon.ts";
import { ROUTES } from "./tour/routes.ts";
import { temple } from "./tour/temple.ts";
import { volcano } from "./tour/volcano.ts";

const tour = [lagoon, temple, volcano]
  .flatMap((drawings, world) => drawings.map((drawing) => ({ ...drawing, game: "snake", world })))
  .map((course, at) => ({ course, route: ROUTES[at] }));

export const courses: Courses<State, Event> = { rules, kit, art, tour, generate };
