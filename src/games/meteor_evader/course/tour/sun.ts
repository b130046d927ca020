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
  // The ferry: a star at each end of the far bank, and two streams between the banks.
  drawn(
    2,
    STEADY,
    `
    1 . 5 . . . 9 . . . 5 . 1
    . 3 . 7 . . . . . 7 . 3 .
    # . . . . . . . . . . . #
    > . . . . . . . . . . . #
    # . . . . . . . . . . . #
    . . . . . . . . . . . . .
    % . . . . . # . . . . . %
    . . . . . . . . . . . . .
    # . . . . . . . . . . . #
    # . . . . . . . . . . . l
    # . . . . . . . . . . . #
    . 4 . 8 . . . . . 8 . 4 .
    2 . 6 . . . S . . . 6 . 2`,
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
  // The mines: down three shafts by turns, past two gates and under fire.
  drawn(
    2,
    SLOW,
    `
    1 . 5 # . . v . . # 7 . 3
    . . . # . . . . . # . . .
    . . . # . . . . . # . . .
    . . . # . 2 . 6 . # . . .
    . . . # . . . . . # . . .
    . - . # . 8 . 4 . # . = .
    . . . # . . . . . # . . .
    . . . # . . . . . # . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . 9 . . . S . . . . . 9 .
    # # . . . . . . . . . # #`,
  ),
  // The heart of the sun: every piece, twin stars on either side, and the last under the arm.
  drawn(
    2,
    QUICK,
    `
    % . . v 3 . # . 5 d 7 . %
    . 2 . . . . . . . . . 1 .
    . . . . . . ! . . . . . .
    6 . . . . . . . . . . . 8
    . . . . . . 9 . . . . . .
    . . . . . . . . . . . . .
    4 . . . 9 . } . 9 . . . 4
    . . . . . . . . . . . . .
    . . . . . . 9 . . . . . .
    8 . . . . . . . . . . . 6
    . . . . . . | . . . . . .
    . 1 . . S . . . . . . 2 .
    % . 7 . 5 . # . 3 . . . %`,
  ),
];
