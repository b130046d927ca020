/** Makes a course from a seed. */

import { type Cell, withLetter, WORLDS } from "../../../engine/course/course.ts";
import type { Solved } from "../../../engine/course/courses.ts";
import { below, between, createRandom } from "../../../engine/random.ts";
import { append, encodeTrack, type Track } from "../../../engine/track.ts";
import { moveInput, TOP_SPEED } from "../rules/input.ts";
import { STAR_REACH_PIXELS } from "./flight.ts";
import { CELL_TICKS } from "./grid.ts";
import { emptyCourse, STEADY } from "./kit.ts";
import { NUMBERS, START } from "./layout.ts";

/** Numbered stars, on the left and on the right by turns. */
export function generate(seed: number, difficulty: number): Solved {
  const random = createRandom(seed + difficulty);
  let at: Cell = { column: 6, row: 11 };
  let course = withLetter(emptyCourse(below(random, WORLDS), STEADY), at, START);
  const moves: number[] = [];
  [...NUMBERS].forEach((letter, index) => {
    const to = { column: between(random, 0, 2) + index % 2 * 10, row: 9 - index };
    course = withLetter(course, to, letter);
    while (at.column !== to.column || at.row !== to.row) {
      const [x, y] = [Math.sign(to.column - at.column), Math.sign(to.row - at.row)];
      moves.push(...Array(CELL_TICKS).fill(moveInput(x * TOP_SPEED, y * TOP_SPEED)));
      at = { column: at.column + x, row: at.row + y };
    }
  });
  const route: Track = [];
  for (const move of moves.slice(0, -Math.floor(STAR_REACH_PIXELS / TOP_SPEED))) {
    append(route, move, 1);
  }
  return { course, route: encodeTrack(route) };
}
