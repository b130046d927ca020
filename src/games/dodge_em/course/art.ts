/** A course as a picture. */

import { type Course, placedOn } from "../../../engine/course/course.ts";
import {
  type Art,
  PICTURE_SIDE,
  type Shape,
  SHAPE_SIDE,
  shapeMarkup,
} from "../../../engine/course/picture.ts";
import { palette } from "../../../engine/palette.ts";
import { BARRIERS, BLUE_CARS, cellAt, LETTER, MIDDLE, roadPlaceOf } from "./grid.ts";
import { placed, point } from "./paths.ts";
import { barrier, SHAPES } from "./shapes.ts";
import { CELL_SIDE, FIELD_SIDE, SCENERY } from "./worlds.ts";

/** How far a barrier reaches to either side of its turn, in a shape's units: from wall to wall. */
export const BARRIER_REACH = 40;

const SCALE = PICTURE_SIDE / FIELD_SIDE;

function inPicture(shape: Shape): string {
  const middle = PICTURE_SIDE / 2;
  return `<g transform="translate(${middle} ${middle}) scale(${SCALE.toFixed(5)})">${
    shapeMarkup(shape)
  }</g>`;
}

/** A patch on each cell that a ramp throws a fast car over, in the scenery's units. */
export function flightMarks(course: Course): Shape {
  const path = placedOn(course, LETTER.ramp).flatMap((ramp) => {
    const place = roadPlaceOf(ramp);
    if (!place) return [];
    return [1, 2].map((cells) => cellAt(place.side, place.roadway, place.past + cells))
      .map(({ column, row }) => point((column - MIDDLE) * CELL_SIDE, (row - MIDDLE) * CELL_SIDE));
  }).join("");
  return path ? [[`${palette.mint}38`, path, 42]] : [];
}

/** Half a cell toward the middle, from each side of the arena. */
const INWARD = [{ x: 0, y: 0.5 }, { x: -0.5, y: 0 }, { x: 0, y: -0.5 }, { x: 0.5, y: 0 }];

export const art: Art = {
  scenery: ({ world }) => inPicture(SCENERY[world]),
  shape(letter, on) {
    const side = on && roadPlaceOf(on.cell)?.side;
    if (BARRIERS.includes(letter)) {
      if (side === undefined) return barrier(letter, 10);
      return placed(barrier(letter, BARRIER_REACH), side, 0, SHAPE_SIDE / 2);
    }
    if (side === undefined) return SHAPES[letter];
    if (BLUE_CARS.includes(letter)) return placed(SHAPES[letter], side + 2);
    return letter === LETTER.start || letter === LETTER.ramp
      ? placed(SHAPES[letter], side)
      : SHAPES[letter];
  },
  spot(_course, cell) {
    const size = CELL_SIDE * SCALE;
    const [x, y] = [cell.column, cell.row].map((at) => PICTURE_SIDE / 2 + (at - MIDDLE) * size);
    return roadPlaceOf(cell) && { x, y, size };
  },
  offset(letter, cell) {
    const side = roadPlaceOf(cell)?.side;
    return side === undefined || !BARRIERS.includes(letter) ? undefined : INWARD[side];
  },
  guides: (course) => inPicture(flightMarks(course)),
};
