/** The Tour's first world: stars in order, rocks, gates and launchers. */

import type { Course } from "../../../../engine/course/course.ts";
import { SLOW, STEADY } from "../kit.ts";
import { drawn } from "./drawn.ts";

export const MOON: readonly Course[] = [
  // Join the dots: a trail of stars, and nothing that can hurt.
  drawn(
    0,
    STEADY,
    `
    . . . . . . . . . . . . .
    . . . . . . 2 . . . . . .
    . 8 . . . . . . . . . 9 .
    . . . . . . . . . . . . .
    . 4 . . 5 . . . 5 . . 5 .
    . . . . . . . . . . . . .
    . . . . 1 . . . 3 . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . 1 . . 7 . . . . . .
    . . . . . . . . . . 3 . .
    . . S . . . . . . . . . .
    6 . . . . . . . . . . . .`,
  ),
  // Round the island: the straight way is through rock.
  drawn(
    0,
    STEADY,
    `
    . . . . . . . . . . . . .
    . 5 . . . . 2 . . . . 7 .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . # . . . . . .
    . 3 . . . # # # . . . 1 .
    . . . . . . # . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . 8 . . 4 . S . . . . 6 .
    . . . . . . . . . . . . .`,
  ),
  // One gate, crossed again and again.
  drawn(
    0,
    SLOW,
    `
    . . . . . . . . . . . . .
    . . 1 . . . 3 . . . 5 . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    # . . . . . = . . . . . #
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . 2 . . . 4 . . . .
    . S . . . . . . . . . 6 .
    . . . . . . . . . . . . .`,
  ),
];
