/** What a course of Snake may hold, and what makes one unplayable. */

import { type Course, EMPTY, placedOn, withLetter } from "../../../engine/course/course.ts";
import type { Kit, Problem } from "../../../engine/course/kit.ts";
import { cellAt } from "../rules/board.ts";
import { bodyFrom } from "./ground.ts";
import {
  BLOCK,
  BLUE_FRUIT,
  CRABS,
  CURRENTS,
  FRUIT,
  GATES,
  KEYS,
  PLANK,
  PORTALS,
  START,
} from "./letters.ts";

/** The first is the usual. On a phone 360 px wide, the largest has cells of 22 px. */
const SIDES = [13, 11, 15];

const USUAL_LENGTH = 3;

function blank(side: number): Course {
  const rows = Array.from({ length: side }, () => EMPTY.repeat(side));
  const field = { game: "snake", world: 0, rows, options: [USUAL_LENGTH] };
  return withLetter(field, { column: (side - 1) / 2, row: side - 4 }, START[0]);
}

/** For a piece whose four letters point up, right, down and left. */
function pointing(letters: string): { letters: string; mirrored: string; flipped: string } {
  const [up, right, down, left] = letters;
  return { letters, mirrored: up + left + down + right, flipped: down + right + up + left };
}

function problems(course: Course): Problem[] {
  const grid = { side: course.rows.length };
  const portals = placedOn(course, PORTALS);
  const count = (letter: string): number => placedOn(course, letter).length;
  const blamed = {
    "no-twin": portals.filter(({ letter }) => count(letter) !== 2),
    // A snake would come out of one straight into the next.
    "portals-touch": portals.filter((one) =>
      portals.some(({ column, row }) =>
        Math.abs(column - one.column) + Math.abs(row - one.row) === 1
      )
    ),
    "no-key": placedOn(course, GATES).filter(({ letter }) => !count(KEYS[GATES.indexOf(letter)])),
    "no-room": placedOn(course, START).filter(({ column, row }) =>
      bodyFrom(course, cellAt(grid, column, row)).length < course.options[0]
    ),
  };
  return Object.entries(blamed).flatMap(([reason, cells]) => cells.length ? { reason, cells } : []);
}

export const kit: Kit = {
  pieces: [
    { id: "fruit", letters: FRUIT, most: 24, role: "prize" },
    { id: "block", letters: BLOCK, most: 160 },
    { id: "current", ...pointing(CURRENTS), most: 80 },
    { id: "portal", letters: PORTALS, most: 6, series: 2 },
    { id: "plank", letters: PLANK, most: 32 },
    { id: "crab", ...pointing(CRABS), most: 6 },
    { id: "key", letters: KEYS, most: 2 },
    { id: "gate", letters: GATES, most: 8 },
    { id: "blue-fruit", letters: BLUE_FRUIT, most: 4, role: "prize" },
    { id: "start", ...pointing(START), most: 1, role: "start" },
  ],
  options: [{ id: "length", least: 2, most: 12 }],
  blanks: SIDES.map(blank),
  problems,
};
