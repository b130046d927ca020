/** Paints a course's piece on the field from the same paths as its picture. */

import { type Shape, SHAPE_SIDE } from "../engine/course/picture.ts";
import type { Sprite } from "./view.ts";

/** Paints about the pen's origin, in a square of this side. */
export function paintShape(pen: CanvasRenderingContext2D, shape: Shape, side: number): void {
  pen.save();
  pen.scale(side / SHAPE_SIDE, side / SHAPE_SIDE);
  pen.lineCap = pen.lineJoin = "round";
  for (const [color, path, width] of shape) {
    pen.fillStyle = pen.strokeStyle = color;
    pen.lineWidth = width ?? 1;
    if (width === undefined) pen.fill(new Path2D(path));
    else pen.stroke(new Path2D(path));
  }
  pen.restore();
}

export function shapeSprite(shape: Shape, side: number): Sprite {
  return { width: side, height: side, paint: (pen) => paintShape(pen, shape, side) };
}
