/** Dodge 'Em without its screen. */

import type { Game } from "../../engine/rules.ts";
import { about } from "./about.ts";
import { courses } from "./course/courses.ts";
import { human as courseHuman } from "./players/course/human.ts";
import { solve } from "./players/course/solver.ts";
import { autoplayer } from "./players/autoplay.ts";
import { human } from "./players/human.ts";
import type { Event } from "./rules/arena.ts";
import type { State } from "./rules/match.ts";
import { revisions } from "./rules/revisions.ts";

export const dodgeEm: Game<State, Event> = {
  about,
  revisions,
  autoplay: (_mode, seat, seed) => autoplayer(seat, seed),
  human,
  courses: { ...courses, solve, human: courseHuman },
};
