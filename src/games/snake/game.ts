/** Snake without its screen. */

import type { Game } from "../../engine/rules.ts";
import { about } from "./about.ts";
import { courses } from "./course/courses.ts";
import { autoplayer } from "./players/autoplay.ts";
import { courseHuman } from "./players/course_human.ts";
import { solve } from "./players/course_solver.ts";
import { human } from "./players/human.ts";
import { revisions } from "./rules/revisions.ts";
import type { Event, State } from "./rules/state.ts";

export const snake: Game<State, Event> = {
  about,
  revisions,
  autoplay: (mode, seat) => autoplayer(seat, mode === "entertainment"),
  human,
  courses: { ...courses, solve, human: courseHuman },
};
