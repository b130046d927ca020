/** The Tour's second world: moons and wells. drawn.ts has the letters. */

import type { Course } from "../../../../engine/course/course.ts";
import { SLOW, STEADY } from "../kit.ts";
import { drawn } from "./drawn.ts";

export const RINGS: readonly Course[] = [
  // First moons: two laps outside their ring, and one last star under their path.
  drawn(
    1,
    SLOW,
    `
    . . . . . . 2 . . . . . .
    . 4 . . . . . . . . . 5 .
    . . 1 . . . . . . . 2 . .
    . . . . . . . . . . . . .
    . . . . . . 8 . . . . . .
    . . . . . . . . . . . . .
    1 . . . . . ) . . . . . 3
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . 1 . . . . . . . 3 . .
    . 7 . . . . . . . . . 6 .
    . . . . . . S . . . . . .`,
  ),
  // The clock: chase the hand round its face, and then cut across it.
  drawn(
    1,
    STEADY,
    `
    # # . . . . 2 . . . . # #
    # . 2 . . . . . . . 2 . #
    . . . . . . 9 . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    1 . 6 . . . } . . . 7 . 3
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . 8 . . . . . .
    # . 4 . . . . . . . 5 . #
    # # . . . . S . . . . # #`,
  ),
  // Gears: a figure of eight, through the place where two rings mesh.
  drawn(
    1,
    SLOW,
    `
    . . . . # # # # # . . . .
    . 2 . . . . # . . . . 5 .
    . . . . . . . . . . . . .
    . . . . . . 7 . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    6 . . ( . . 1 . . ) . . 3
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . 4 . . . . . .
    . . . . . . . . . . . . .
    . 8 . . . . # . . . . 9 .
    S . . . # # # # # . . . .`,
  ),
  // Slingshot: a well speeds you in and holds you back, so pass it by.
  drawn(
    1,
    STEADY,
    `
    # . . . . . 1 . . . . . #
    . 4 . . . . . . . . . 6 .
    . . . . . . . . . . . . .
    . . . . . . 8 . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    2 . . . . . @ . . . . . 3
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . 9 . . . . . .
    . . . . . . . . . . . . .
    . 7 . . . . S . . . . 5 .
    # . . . . . . . . . . . #`,
  ),
  // Headwind: each star hides behind a well that pushes.
  drawn(
    1,
    STEADY,
    `
    1 . . . . . # . . . . . 3
    . . . . . . 6 . . . . . .
    . . . . . . . . . . . . .
    . . . % . . . . . % . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    # 8 . . . . S . . . . 7 #
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . % . . . . . % . . .
    . . . . . . . . . . . . .
    . . . . . . 5 . . . . . .
    4 . . . . . # . . . . . 2`,
  ),
  // Revolving door: the only way through the wall turns, so go up one side and down the other.
  drawn(
    1,
    STEADY,
    `
    . . 1 . . . . . . . 1 . .
    . . . . . . 5 . . . . . .
    . 3 . . . . . . . . . 3 .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    # # . . . . . . . . . # #
    # # # . . . } . . . # # #
    # # . . . . . . . . . # #
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . 4 . . . . . . . . . 4 .
    . . . . . . 6 . . . . . .
    . . 2 . . . S . . . 2 . .`,
  ),
  // The strait: thread the still water between two wells, again and again.
  drawn(
    1,
    STEADY,
    `
    # . . . . 1 . 1 . . . . #
    . . . . . . 5 . . . . . .
    . 3 . . . . . . . . . 7 .
    . . . . . . . . . . . . .
    # . . . . . * . . . . . #
    # # . . . . . . . . . # #
    # # @ . . . * . . . @ # #
    # # . . . . . . . . . # #
    # . . . . . * . . . . . #
    . . . . . . . . . . . . .
    . 6 . . . . . . . . . 2 .
    . . . . . . 4 . . . . . .
    # . . . . . S . . . . . #`,
  ),
  // Pinball: bumpers throw you about between two gates.
  drawn(
    1,
    STEADY,
    `
    # . . . . . 1 . . . . . #
    . 5 . . . . . . . . . 3 .
    . . . . . . . . . . . . .
    # # . . . . = . . . . # #
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . 7 . % . . 8 . . % . 7 .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    # # . . . . - . . . . # #
    . . . . . . . . . . . . .
    . 2 . . . . . . . . . 4 .
    # . . . . . S . . . . . #`,
  ),
];
