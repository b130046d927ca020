/** What a course of Dodge 'Em may hold, and where. */

import { type Course, EMPTY, withLetter } from "../../../engine/course/course.ts";
import type { Kit } from "../../../engine/course/kit.ts";
import { BOXES, INNERMOST, TOP } from "../rules/roadways.ts";
import { BARRIERS, BLUE_CARS, cellAt, GRID_SIDE, LETTER, roadPlaceOf } from "./grid.ts";

export const EMPTY_COURSE: Course = {
  game: "dodge-em",
  world: 0,
  rows: Array.from({ length: GRID_SIDE }, () => EMPTY.repeat(GRID_SIDE)),
  options: [],
};

export const kit: Kit = {
  pieces: [
    { id: "start", letters: LETTER.start, most: 1, role: "start" },
    { id: "gift", letters: LETTER.gift, most: BOXES.length, role: "prize" },
    { id: "cone", letters: LETTER.cone, most: 48 },
    { id: "blueCar", letters: BLUE_CARS, most: 3 },
    { id: "oil", letters: LETTER.oil, most: 32 },
    { id: "ramp", letters: LETTER.ramp, most: 16 },
    { id: "barrier", letters: BARRIERS, most: 4 * INNERMOST },
    { id: "switch", letters: LETTER.switch, most: 6 },
  ],
  options: [],
  blanks: [withLetter(EMPTY_COURSE, cellAt(TOP, 0, -4), LETTER.start)],
  fits(_course, letter, cell) {
    const place = roadPlaceOf(cell);
    if (!place) return false;
    return BARRIERS.includes(letter)
      ? place.past === 0 && place.roadway < INNERMOST
      : place.past !== 0;
  },
};
