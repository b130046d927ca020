/** What a course may hold. The limits keep the fullest one within about 100 sprites a frame. */

import { type Course, EMPTY, placedOn, withLetter } from "../../../engine/course/course.ts";
import type { Kit, Problem } from "../../../engine/course/kit.ts";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { flown } from "./flight.ts";
import { cellCentre, distancesFrom, indexOf, SIDE } from "./grid.ts";
import { clearance, hazardsAt, rocksNear } from "./hazards.ts";
import { GATES, LAUNCHERS, layoutOf, NUMBERS, ORBITS, ROCK, STAR, START, WELLS } from "./layout.ts";

export const GAME = "meteor-evader";

/** The paces of a course's clock. */
export const SLOW = 1;
export const STEADY = 2;
export const QUICK = 3;

/** Nothing may hit a ship that stays at the start for this long. */
const GRACE_TICKS = TICKS_PER_SECOND / 2;

export function emptyCourse(world: number, pace: number): Course {
  return { game: GAME, world, rows: Array(SIDE).fill(EMPTY.repeat(SIDE)), options: [pace] };
}

function problems(course: Course): Problem[] {
  const [start] = placedOn(course, START);
  if (!start) return [];
  const layout = layoutOf(course);
  const found: Problem[] = [];

  const distances = distancesFrom(layout.solid, start);
  const cells = placedOn(course, STAR + NUMBERS).filter((at) =>
    distances[indexOf(at)] === Infinity
  );
  if (cells.length > 0) found.push({ reason: "walled-in", cells });

  let ship = cellCentre(start);
  for (let tick = 0; tick <= GRACE_TICKS; tick++) {
    if (clearance(ship, [...hazardsAt(layout, tick), ...rocksNear(layout, ship)]) < 0) {
      return [...found, { reason: "unsafe-start", cells: [start] }];
    }
    ship = flown(layout, ship, 0, 0);
  }
  return found;
}

export const kit: Kit = {
  pieces: [
    { id: "star", letters: STAR, most: 16, role: "prize" },
    { id: "rock", letters: ROCK, most: 90 },
    { id: "numbered-star", letters: NUMBERS, most: 24, role: "prize", series: 1 },
    { id: "gate", letters: GATES, most: 8 },
    { id: "launcher", letters: LAUNCHERS, most: 12, mirrored: "<v>^ldru", flipped: ">^<vruld" },
    { id: "orbit", letters: ORBITS, most: 4, mirrored: "(){}", flipped: "(){}" },
    { id: "well", letters: WELLS, most: 4 },
    { id: "start", letters: START, most: 1, role: "start" },
  ],
  options: [{ id: "pace", least: SLOW, most: QUICK }],
  blanks: [withLetter(emptyCourse(0, STEADY), { column: 6, row: 11 }, START)],
  problems,
};
