/** What the rules of every game's courses have in common. */

import { type Input, type Rules, TICKS_PER_SECOND } from "../rules.ts";
import { TIME_LIMIT } from "../run.ts";
import type { Course } from "./course.ts";
import { type Kit, readCourse } from "./kit.ts";

/** A try ends after three minutes. */
export const TRY_TICKS = 3 * 60 * TICKS_PER_SECOND;

/** The ending of a try that collected everything. */
export const CLEARED = "won";

export interface CourseState {
  /** Counted by `courseRules`, before each step. */
  ticks: number;
  /** How many prizes are still to collect. */
  left: number;
  /** `CLEARED`, or the game's word for a crash. */
  ending?: string;
}

/** A game's own part. It takes no input above 510: a room keeps 511 for starting again. */
export interface CourseMoves<State extends CourseState, Event>
  extends Pick<Rules<State, Event>, "accepts" | "waits" | "step"> {
  /** The course has none of the kit's problems. Nothing may be random. */
  start(course: Course): State;
}

/** The score of a try is its ticks. It ranks only if the ending is `CLEARED`. */
export function courseRules<State extends CourseState, Event>(
  kit: Kit,
  moves: CourseMoves<State, Event>,
): Rules<State, Event> {
  return {
    accepts: moves.accepts,
    waits: moves.waits,
    start: (_seed, code = "") => moves.start(readCourse(kit, code)),
    step(state: State, inputs: readonly Input[]) {
      state.ticks++;
      return moves.step(state, inputs);
    },
    score: (state) => state.ticks,
    outcome({ ticks, ending = ticks >= TRY_TICKS ? TIME_LIMIT : undefined }) {
      return ending === undefined ? undefined : { score: ticks, ending };
    },
  };
}
