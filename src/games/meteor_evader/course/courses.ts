/** Meteor Evader's courses, without their screen. */

import type { Courses } from "../../../engine/course/courses.ts";
import { art } from "./art.ts";
import { generate } from "./generator/generate.ts";
import { kit } from "./kit.ts";
import { rules } from "./rules.ts";
import type { Event, State } from "./state.ts";
import { MOON } from "./tour/moon.ts";
import { RINGS } from "./tour/rings.ts";
import { ROUTES } from "./tour/routes.ts";
import { SUN } from "./tour/sun.ts";

const tour = [...MOON, ...RINGS, ...SUN].map((course, at) => ({ course, route: ROUTES[at] }));

export const courses: Courses<State, Event> = { rules, kit, art, tour, generate };
