/** The meteors' pictures. Each outline reaches all four sides of its box and nearly its corners. */

import type { Sprite } from "../../../stage/view.ts";
import { FIRES } from "../colors.ts";
import { LARGEST_PIXELS } from "../rules/meteor.ts";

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
    outline: "M-30-10-26-24-13-30 6-28 19-30 29-20 30 2 28 20 19 29-2 30-19 29-29 19z",
    shade: circle(9, -8, 10) + circle(-12, 10, 7) + circle(13, 14, 4),
    shine: "M-1-8A10 10 0 0 0 19-8 10 13 0 0 1-1-8M-19 10A7 7 0 0 0-5 10 7 10 0 0 1-19 10" +
      "M-24-9-21-21-11-25-4-24-16-17z",
  },
  { // A cut crystal.
    outline: "M-18-30 12-28 26-25 30-8 28 22 14 30-22 28-30 14-28-20z",
    shade: "M30-8 28 22 14 30-22 28-7 13 13 8zM26-25 9-12 13 8 30-8z",
    shine: "M-28-20-18-30 12-28 9-12-12-11zM-12-11 4-7-8 7z",
  },
  { // A jagged shard, split by fire.
    outline: "M-28-27-12-26-4-30 8-25 27-29 26-12 30-2 26 9 29 27 12 26 3 30-9 26-27 29-26 12" +
      "-30 1-26-9z",
    shade: "M8-25 27-29 26-12 30-2 26 9 29 27 12 26 2 9 12 0 3-9zM-26 12-8 4 2 9 3 30-27 29z",
    shine: "M8-25 6-10 15 0 5 9 12 26-1 12-9 7-24 12-9 1 0 5 7 0-1-9z",
  },
  { // A chipped slab of iron, pitted.
    outline: "M-30-18-21-30-2-30 5-25 22-28 30-17 27 2 30 11 28 24 18 30-4 27-22 30-30 20-26 3z",
    shade: "M-18-3-9-11 2-5 1 7-12 10zM10-14 19-17 21-8 13-6zM8 11 18 8 19 17 11 19z",
    shine: "M-30-18-21-30-2-30 5-25-16-21-27-6zM-12 10 1 7 2-5 5 9-10 14z",
  },
];

function rock({ outline, shade, shine }: Shape, color: string): Sprite {
  return {
    width: LARGEST_PIXELS,
    height: LARGEST_PIXELS,
    paint(pen): void {
      const body = new Path2D(outline);
      function fill(path: Path2D, style: string | CanvasGradient): void {
        pen.fillStyle = style;
        pen.fill(path);
      }
      const bulge = pen.createRadialGradient(-12, -14, 0, -8, -9, 50);
      bulge.addColorStop(0, "#ffffff50");
      bulge.addColorStop(.35, "#40081000");
      bulge.addColorStop(1, "#40081090");
      pen.clip(body);
      fill(body, color);
      fill(body, bulge);
      fill(new Path2D(shade), "#40081070");
      fill(new Path2D(shine), "#fff6d8a0");
      // A glowing rim shows the whole box, on the dark side too.
      pen.strokeStyle = color;
      pen.lineWidth = 5;
      pen.stroke(body);
    },
  };
}

/** By shape, then by colour. */
export const rocks: readonly (readonly Sprite[])[] = SHAPES
  .map((shape) => FIRES.map((color) => rock(shape, color)));
