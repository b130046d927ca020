/** A course as a picture, for the map, the editor and previews. The field uses the same shapes. */

import type { Cell, Course } from "../../../engine/course/course.ts";
import {
  type Art,
  PICTURE_SIDE,
  type Shape,
  SHAPE_SIDE,
  shapeMarkup,
} from "../../../engine/course/picture.ts";
import { scramble } from "../../../engine/random.ts";
import { PORTAL_COLORS, RED } from "../colors.ts";
import { cellAt, columnOf, DX, DY, rowOf } from "../rules/board.ts";
import { FIELD, INSIDE, RIM } from "../shapes.ts";
import { along, crabAt, type Position } from "./crabs.ts";
import { bodyFrom, cellsWith, tilesOf } from "./ground.ts";
import * as letters from "./letters.ts";
import * as shapes from "./piece_shapes.ts";
import { sceneryOf, worlds } from "./worlds.ts";

type On = Parameters<Art["shape"]>[1];

/** One block in so many has something growing on it. */
const GROWTH_RARITY = 4;

const SCALE = PICTURE_SIDE / FIELD;

function startShape(heading: number, on: On): Shape {
  const stub = [-4 * DX[heading], -4 * DY[heading]] as const;
  if (!on) return shapes.snake(heading, [stub]);
  const { course, cell: { column, row } } = on;
  const grid = { side: course.rows.length };
  const body = bodyFrom(course, cellAt(grid, column, row)).slice(1).map((cell) =>
    [SHAPE_SIDE * (columnOf(grid, cell) - column), SHAPE_SIDE * (rowOf(grid, cell) - row)] as const
  );
  return shapes.snake(heading, body.length > 0 ? body : [stub]);
}

function shape(letter: string, on?: On): Shape {
  const world = worlds[on?.course.world ?? 0];
  const grown = on ? scramble(on.cell.row * 32 + on.cell.column) % GROWTH_RARITY === 1 : false;
  const makers: readonly (readonly [letters: string, make: (form: number) => Shape])[] = [
    [letters.FRUIT, () => shapes.plainFruit],
    [letters.BLUE_FRUIT, () => shapes.blueFruit],
    [letters.BLOCK, () => shapes.block(world, grown)],
    [letters.PORTALS, shapes.portal],
    [letters.CURRENTS, shapes.current],
    [letters.PLANK, () => [...shapes.hole(world), ...shapes.boards]],
    [letters.CRABS, (heading) => [...shapes.crab(false), ...shapes.pointer(heading)]],
    [letters.KEYS, shapes.key],
    [letters.GATES, shapes.gate],
    [letters.START, (heading) => startShape(heading, on)],
  ];
  const [forms, make] = makers.find(([forms]) => forms.includes(letter)) ?? ["", () => []];
  return make(forms.indexOf(letter));
}

/** Dotted lines along each crab's path and between twin portals, in the view's units. */
export function trailsOf(course: Course): Shape {
  const tiles = tilesOf(course);
  const grid = { side: course.rows.length };
  const at = (cells: number): number =>
    Math.round(10 * (RIM + (cells + 0.5) * INSIDE / grid.side)) / 10;
  const positionOf = (cell: number): Position => ({
    x: columnOf(grid, cell),
    y: rowOf(grid, cell),
  });
  function dots(from: Position, to: Position): string {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const steps = Math.max(1, Math.round(3 * Math.max(Math.abs(dx), Math.abs(dy))));
    return Array.from(
      { length: steps + 1 },
      (_, step) => `M${at(from.x + dx * step / steps)} ${at(from.y + dy * step / steps)}h.1`,
    ).join("");
  }
  const paths = cellsWith(tiles, letters.CRABS).map((cell) => {
    const crab = crabAt(grid, tiles, cell, tiles[cell]);
    return dots(crab.from, along(crab, crab.steps));
  }).join("");
  return [
    ...PORTAL_COLORS.flatMap((color, pair): Shape => {
      const twins = cellsWith(tiles, letters.PORTALS[pair]).map(positionOf);
      return twins.length === 2 ? [[`${color}90`, dots(twins[0], twins[1]), 2.6]] : [];
    }),
    [RED[1], paths, 4.6],
    ["#ff9d94", paths, 2.6],
  ];
}

function markup(drawing: Shape): string {
  return `<g transform="scale(${SCALE})">${shapeMarkup(drawing)}</g>`;
}

export const art: Art = {
  scenery: ({ world, rows }) => markup(sceneryOf(worlds[world], rows.length)),
  shape,
  spot({ rows }: Course, { column, row }: Cell) {
    const size = SCALE * INSIDE / rows.length;
    return { x: SCALE * RIM + (column + 0.5) * size, y: SCALE * RIM + (row + 0.5) * size, size };
  },
  guides: (course) => markup(trailsOf(course)),
};
