/** The Tour's third world, where the pieces meet. drawn.ts has the letters. */

import type { Course } from "../../../../engine/course/course.ts";
import { QUICK, SLOW, STEADY } from "../kit.ts";
import { drawn } from "./drawn.ts";

export const SUN: readonly Course[] = [
  // Green wave: a ladder of gates that lets a steady ship straight through.
  drawn(
    2,
    QUICK,
    `
    . . 1 . . . 3 . . . 1 . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    # # . . . . - . . . . # #
    . . . . . . . . . . . . .
    . . * . . . * . . . * . .
    # # . . . . = . . . . # #
    . . * . . . * . . . * . .
    . . . . . . . . . . . . .
    # # . . . . - . . . . # #
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . 2 . 4 . S . . . 2 . .`,
  ),
  // The vaults: stars in any order, in by one gate and out by the other.
  drawn(
    2,
    QUICK,
    `
    * . . . # . 3 . # . . . *
    . . . . | . . . ! . . . .
    . . * . . . 1 . . . * . .
    . . . . . . . . . . . . .
    # = . . # . . . # . . - #
    . . . . . . . . . . . . .
    * . . . . . 4 . . . . . *
    . . . . . . . . . . . . .
    # - . . # . . . # . . = #
    . . . . . . . . . . . . .
    . . * . . . S . . . * . .
    . . . . ! . . . | . . . .
    * . . . # . 2 . # . . . *`,
  ),
  // The wall: meteors fall in ranks, and only the gap and the rocks' lee are safe.
  drawn(
    2,
    STEADY,
    `
    v v v v v # # # v v v v v
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . 3 . . . 7 . . . 4 . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . 1 . . . . . . . . . 2 .
    . . . . . . . . . . . . .
    # # . . . . . . . . . # #
    . . . . . . . . . . . . .
    5 . . . . . . . . . . . 6
    . . . . . . . . . . . . .
    . . 8 . . . S . . . 9 . .`,
  ),
  // Event horizon: a well drags you into the lanes that box it in.
  drawn(
    2,
    STEADY,
    `
    . . # v # . . . . . . . .
    . 2 . . . . 5 . . . . 4 .
    . . . . . . . . . . . . #
    . . . . . . . . . . . . l
    . . . . . . 1 . . . . . #
    . . . . . . . . . . . . .
    . 7 . . 9 . @ . 9 . . 8 .
    . . . . . . . . . . . . .
    # . . . . . 1 . . . . . .
    r . . . . . . . . . . . .
    # . . . . . . . . . . . .
    . 3 . . . . 6 . . . . S .
    . . . . . . . . # ^ # . .`,
  ),
  // Windmills: four arms sweep the corners, and the stars lie under their tips.
  drawn(
    2,
    QUICK,
    `
    # . . . . . 5 . . . . . #
    . 1 . . . . . . . . . 2 .
    . . . . . . . . . . . . .
    . . . } . . . . . { . . .
    . . . . . . . . . . . . .
    . . . . . . 9 . . . . . .
    8 . . . . 9 S 9 . . . . 6
    . . . . . . 9 . . . . . .
    . . . . . . . . . . . . .
    . . . { . . . . . } . . .
    . . . . . . . . . . . . .
    . 4 . . . . . . . . . 3 .
    # . . . . . 7 . . . . . #`,
  ),
  // The hook: in to its heart and out again, with fire down every straight.
  drawn(
    2,
    STEADY,
    `
    . v . . . . . . . . . . .
    . . . . . . . . . . . 1 .
    . . . . . . . . . . . . l
    . . . . . 6 . . . . . . 7
    . . . . # # # # # # # # #
    . . . . # . . . . . . . .
    . . 5 . # . 3 . . . . . <
    . . . . # . . . . . . . .
    . . . . # . . . . . . 4 .
    . . . . # # # # . . . . .
    . . . . . . . . . . . . .
    r . . . . . . . . . . . .
    . . . S . . . . . . . 2 .`,
  ),
  // Orrery: four rings of moons round a well, with a star between each two.
  drawn(
    2,
    SLOW,
    `
    5 . . . . . 1 . . . . . 7
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . ) . . 6 . . ( . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    4 . . 9 . . @ . . 9 . . 2
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . ( . . 8 . . ) . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    S . . . . . 3 . . . . . .`,
  ),
  // The heart of the sun: every piece at once, and the last stars under the arm.
  drawn(
    2,
    QUICK,
    `
    % . . v . . # . . d . . %
    . 2 . . . . . . . . . 4 .
    . . . . . . ! . . . . . .
    . . . . . . . . . . . . .
    . . . . . . 9 . . . . . .
    . . . . . . . . . . . . .
    6 . . . 9 . } . 9 . . . 7
    . . . . . . . . . . . . .
    . . . . . . 9 . . . . . .
    . . . . . . . . . . . . .
    . . . . . . | . . . . . .
    . 3 . . S . . . . . . 1 .
    % . . . 8 . # . 5 . . . %`,
  ),
];
