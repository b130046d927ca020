/** Meteor Evader's courses, without their screen. */

import type { Courses } from "../../../engine/course/courses.ts";
import { art } from "./art.ts";
import { generate } from "./generate.ts";
import { kit } from "./kit.ts";
import { rules } from "./rules.ts";
import type { Event, State } from "./state.ts";
import { MOON } from "./tour/moon.ts";
import { ROUTES } from "./tour/routes.ts";

const tour = [...MOON].map((course, at) => ({ course, route: ROUTES[at] }));

export const courses: Courses<State, Event> = { rules, kit, art, tour, generate };
