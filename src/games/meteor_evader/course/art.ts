/** A course as a picture: its world, its pieces, and the paths that they sweep. */

import type { Course } from "../../../engine/course/course.ts";
import { type Art, PICTURE_SIDE, type Shape, shapeMarkup } from "../../../engine/course/picture.ts";
import { scramble } from "../../../engine/random.ts";
import { FIELD_PIXELS } from "../rules/field.ts";
import { WELL_PIXELS } from "./flight.ts";
import { CELL_PIXELS, cellCentre, indexOf, WAYS } from "./grid.ts";
import { METEOR_PIXELS, MOON_PIXELS, moonRadii, moonsOf } from "./hazards.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { GATE_COLORS, METEOR_COLORS, MOON_COLOR, shapeOf, WELL_COLORS } from "./shapes.ts";
import { circle, worlds } from "./worlds.ts";

const SCALE = PICTURE_SIDE / FIELD_PIXELS;

/** Faint marks, in the field's pixels, of all the places where a piece can reach the ship. */
export function tracks({ gates, launchers, orbits, wells }: Layout): Shape {
  return [
    ...wells.flatMap(({ x, y, pull }): Shape => {
      const color = WELL_COLORS[pull > 0 ? 0 : 1];
      const rim = circle(x, y, WELL_PIXELS);
      return [[color + "12", rim], [color + "14", circle(x, y, WELL_PIXELS / 2)], [
        color + "40",
        rim,
        2,
      ]];
    }),
    ...launchers.map(({ x, y, way, range, beat }): Shape[number] => {
      const length = Math.max(0, range - METEOR_PIXELS / 2);
      const lane = `M${x} ${y}l${WAYS[way].x * length} ${WAYS[way].y * length}`;
      return [METEOR_COLORS[beat] + "20", lane, METEOR_PIXELS];
    }),
    ...orbits.flatMap((orbit): Shape => {
      const rings = moonRadii(orbit).map((radius) => circle(orbit.x, orbit.y, radius)).join("");
      return [[MOON_COLOR + "14", rings, MOON_PIXELS], [MOON_COLOR + "40", rings, 2]];
    }),
    ...gates.flatMap(({ x, y, upright, length, beat }): Shape => {
      const [line, posts] = upright
        ? [`M${x} ${y - length / 2}v${length}`, `M${x - 13} ${y - length / 2}h26m0 ${length}h-26`]
        : [`M${x - length / 2} ${y}h${length}`, `M${x - length / 2} ${y - 13}v26m${length} 0v-26`];
      return [[GATE_COLORS[beat] + "30", line, 10], [GATE_COLORS[beat], posts, 8]];
    }),
  ];
}

/** The moons and the beams, which a picture needs in order to look like its course. */
function movers({ gates, orbits }: Layout): Shape {
  return [
    ...gates.map(({ x, y, upright, length, beat }): Shape[number] => [
      GATE_COLORS[beat],
      upright ? `M${x} ${y - length / 2}v${length}` : `M${x - length / 2} ${y}h${length}`,
      6,
    ]),
    ...orbits.flatMap((orbit) => moonsOf(orbit, 0))
      .map(({ x, y }): Shape[number] => [MOON_COLOR, circle(x, y, 17)]),
  ];
}

/** An inner `svg` cuts off what reaches past the field. */
function scenery(course: Course): string {
  const world = worlds[course.world];
  const layout = layoutOf(course);
  const size = `width="${PICTURE_SIDE}" height="${PICTURE_SIDE}"`;
  return `<svg ${size}><rect ${size} fill="${world.void}"/>${shapeMarkup(world.skyline)}` +
    `<g transform="scale(${SCALE})">${
      shapeMarkup([...tracks(layout), ...movers(layout)])
    }</g></svg>`;
}

export const art: Art = {
  scenery,
  shape: (letter, on) =>
    shapeOf(letter, worlds[on?.course.world ?? 0], on ? scramble(indexOf(on.cell)) : 0),
  spot(_course, cell) {
    const { x, y } = cellCentre(cell);
    return { x: x * SCALE, y: y * SCALE, size: CELL_PIXELS * SCALE };
  },
};
