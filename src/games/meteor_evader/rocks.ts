/** The meteors' pictures. Each outline reaches all four sides of its box and nearly its corners. */

import { palette } from "../../engine/palette.ts";
import type { Sprite } from "../../stage/view.ts";
import { LARGEST_PIXELS, type Meteor } from "./rules/meteor.ts";

/** Sky blue and white are the ship's, so no meteor wears them. */
const COLORS = [palette.coral, palette.sun, palette.mint, palette.orchid, "#ff9a4d"];

/** SVG paths in a box from -30 to 30. */
interface Shape {
  readonly outline: string;
  readonly shade: string;
  readonly shine: string;
}

function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
}

const SHAPES: readonly Shape[] = [
  { // A boulder with craters.
    outline: "M-30-16Q-31-31-15-30L0-27 15-30Q31-31 30-15L28 0 30 16Q31 31 15 30H-16" +
      "Q-31 31-30 15L-27 1z",
    shade: circle(10, -9, 9) + circle(-12, 9, 6.5) + circle(13, 13, 4),
    shine: "M-24-12Q-26-26-11-24-8-21-12-19-18-19-19-12-22-9-24-12",
  },
  { // A cut crystal.
    outline: "M-22-30H22L30-22V22L22 30H-22L-30 22V-22z",
    shade: "M30-22V22L22 30H-22L-10 15H10L15 10V-10z",
    shine: "M-30-22-22-30H22L10-15H-10L-15-10zM-8 3 3-8H8L-8 8z",
  },
  { // A jagged shard, cracked.
    outline: "M-29-28-13-25-5-30 7-24 28-30 25-11 30-2 25 9 30 28 11 25 3 30-9 25-28 30-25 11" +
      "-30 1-25-9z",
    shade: "M7-24 5-9 14 1 4 9 11 25-4 9 5 0-3-8zM-25 11-12 2-15 13z",
    shine: "M-29-28-13-25-5-30-10-16-18-16-25-9z",
  },
  { // A chipped slab of iron, pitted.
    outline: "M-30-20-23-30-2-30 4-24 24-28 30-19 26 2 30 10 29 25 20 30-4 26-24 30-30 22-25 4z",
    shade: "M-19-4-9-11 2-5 1 7-13 10zM10-14 19-17 21-8 13-6zM9 10 18 8 19 16 12 18z",
    shine: "M-30-20-23-30-2-30 4-24-18-21-27-7z",
  },
];

function rock({ outline, shade, shine }: Shape, color: string): Sprite {
  return {
    width: LARGEST_PIXELS,
    height: LARGEST_PIXELS,
    paint(pen): void {
      function fill(path: string, style: string): void {
        pen.fillStyle = style;
        pen.fill(new Path2D(path));
      }
      fill(outline, color);
      pen.clip(new Path2D(outline));
      // A darker under-edge: all that the outline, moved up, leaves uncovered.
      fill(outline, palette.night + "55");
      pen.translate(0, -5);
      fill(outline, color);
      pen.translate(0, 5);
      fill(shade, palette.night + "48");
      fill(shine, "#ffffff70");
    },
  };
}

/** By shape, then by colour. */
export const rocks: readonly (readonly Sprite[])[] = SHAPES
  .map((shape) => COLORS.map((color) => rock(shape, color)));

/** As `#rrggbb`. */
export function colorOf(meteor: Pick<Meteor, "color">): string {
  return COLORS[meteor.color];
}
