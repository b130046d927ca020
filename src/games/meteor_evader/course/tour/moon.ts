/** The Tour's first world: stars in order, rocks, gates and launchers. drawn.ts has the letters. */

import type { Course } from "../../../../engine/course/course.ts";
import { SLOW, STEADY } from "../kit.ts";
import { drawn } from "./drawn.ts";

export const MOON: readonly Course[] = [
  // Join the dots: trails of stars draw a heart, and nothing can hurt.
  drawn(
    0,
    STEADY,
    `
    . . . . . . 8 . . . . . .
    . . . . . . . . . . . . .
    . 2 . . 2 . . . 5 . . 5 .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    3 . . . . . 1 . . . . . 4
    . . . . . . . . . . . . .
    . 3 . . . . 1 . . . . 4 .
    . . . . . . . . . . . . .
    . . . 3 . . 1 . . 4 . . .
    . . . . . . . . . . . . .
    . . . . . . S . . . . . .
    6 . . . . . 9 . . . . . 7`,
  ),
  // The island: the straight way to the next star is through rock.
  drawn(
    0,
    STEADY,
    `
    . . . . . . 2 . . . . . .
    . 5 . . . . . . . . . 7 .
    . . . 3 . . . . . 2 . . .
    . . . . . . . . . . . . .
    . . . . . . # . . . . . .
    . . . . . # # # . . . . .
    3 . . . # # # # # . . . 1
    . . . . . # # # . . . . .
    . . . . . . # . . . . . .
    . . . . . . . . . . . . .
    . . . 4 . . . . . 1 . . .
    . 8 . . . . S . . . . 6 .
    . . . . . . . . . . . . .`,
  ),
  // One gate: wait for it to open, and fetch a row of stars from the other side.
  drawn(
    0,
    SLOW,
    `
    . . . . . . 5 . . . . . .
    . . 1 . 1 . 1 . 1 . 1 . .
    . . . . . . . . . . . . .
    . 3 . . . . 3 . . . . 3 .
    . . . . . . . . . . . . .
    # . . . . . . . . . . . #
    # # . . . . = . . . . # #
    # . . . . . . . . . . . #
    . . . . . . . . . . . . .
    . 4 . . . . 4 . . . . 4 .
    . . . . . . . . . . . . .
    . . 2 . 2 . 2 . 2 . 2 . .
    S . . . . . . . . . . . .`,
  ),
  // Slalom: down round the ends of two reefs, and all the way back.
  drawn(
    0,
    STEADY,
    `
    S . . . 1 . . . 1 . . . .
    8 . . . . . . . . . . 7 .
    . . . . . . . . . . . . .
    # # # # . . . . . . . 1 .
    # # # # # # # # . . . . .
    . . . . . . . . . . . . .
    . 2 . . 6 . 2 . 6 . . 2 .
    . . . . . . . . . . . . .
    . . . . . # # # # # # # #
    . 3 . . . . . . . # # # #
    . . . . . . . . . . . . .
    . 5 . . . . . . . . . . .
    . . . . 3 . . . 3 . . . 4`,
  ),
  // Four rooms: two laps, with each gate opening as you reach it.
  drawn(
    0,
    STEADY,
    `
    . . . . . . # . . . . . .
    . 1 . . . . . . . . . 2 .
    . . . . . . ! . . . . . .
    . . 5 . . . . . . . 6 . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    # . - . . . # . . . - . #
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . 4 . . . . . . . 3 . .
    . . . . . . ! . . . . . .
    . 8 . S . . . . . . . 7 .
    . . . . . . # . . . . . .`,
  ),
  // Two lanes: watch a launcher glow, and cross behind its meteor.
  drawn(
    0,
    SLOW,
    `
    . . 1 . . . 3 . . . 5 . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    # . . . . . . . . . . . .
    > . . . . . . . . . . . #
    # . . . . . . . . . . . .
    . . . 6 . . 7 . . 6 . . .
    . . . . . . . . . . . . #
    # . . . . . . . . . . . <
    . . . . . . . . . . . . #
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . 4 . . . S . . . 2 . .`,
  ),
  // Rain: the stars lie between the streams, which fall by turns.
  drawn(
    0,
    STEADY,
    `
    . # v # . # d # . # v # .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    1 . . . 1 . . . 1 . . . 1
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . 4 . . . 4 . . . .
    3 . . . . . . . . . . . 3
    . . . . . . . . . . . . .
    5 . . . . . . . . . . . 6
    . . . . 2 . . . 2 . . . .
    2 . . . . . . . . . . . 2
    S . # . . . # . . . # . .`,
  ),
  // The crossing: two roads with a gate between them, over and back.
  drawn(
    0,
    STEADY,
    `
    . 1 . . . . 3 . . . . 1 .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    > . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . 4 . . . . . 4 . . .
    # # . . . . - . . . . # #
    . . . 5 . . . . . 5 . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . l
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . 2 . . . . S . . . . 2 .`,
  ),
];
