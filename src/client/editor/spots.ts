/** Finds the cell that a finger or an arrow key means, on a field of any shape. */

import type { Cell, Course } from "../../engine/course/course.ts";
import type { Art, Spot } from "../../engine/course/picture.ts";
import type { Place } from "../course/attempt.ts";

export type CellSpot = Cell & Spot;

/** A finger this many cells from the nearest one means none. */
const REACH_CELLS = 1.5;

/** Every cell that can hold a piece. */
export function spotsOf(art: Art, course: Course): CellSpot[] {
  return course.rows.flatMap((text, row) =>
    [...text].flatMap((_, column) => {
      const spot = art.spot(course, { column, row });
      return spot ? { column, row, ...spot } : [];
    })
  );
}

function least(spots: readonly CellSpot[], cost: (spot: CellSpot) => number): CellSpot | undefined {
  return spots.reduce<CellSpot | undefined>(
    (best, spot) => cost(spot) < (best ? cost(best) : Infinity) ? spot : best,
    undefined,
  );
}

export function spotNear(spots: readonly CellSpot[], { x, y }: Place): CellSpot | undefined {
  return least(spots, (spot) => {
    const distance = Math.hypot(spot.x - x, spot.y - y);
    return distance > REACH_CELLS * spot.size ? Infinity : distance;
  });
}

/** The next one in a direction, preferring those straight ahead. */
export function spotToward(
  spots: readonly CellSpot[],
  from: Spot,
  step: Place,
): CellSpot | undefined {
  return least(spots, ({ x, y }) => {
    const ahead = (x - from.x) * step.x + (y - from.y) * step.y;
    const aside = Math.abs((x - from.x) * step.y + (y - from.y) * step.x);
    return ahead < from.size / 2 ? Infinity : ahead + 3 * aside;
  });
}
