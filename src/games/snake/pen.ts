/** The field's measures, and the few strokes that all of Snake's art is made of. */

import type { Sprite } from "../../stage/view.ts";
import { SIDE } from "./rules/board.ts";

export type Pen = CanvasRenderingContext2D;

/** In the view's units: a cell's side, the rim around the board, and the whole field. */
export const CELL = 20;
export const RIM = 8;
export const FIELD = SIDE * CELL + 2 * RIM;

/** The middle of a column or a row, in the view's units. */
export function middle(line: number): number {
  return RIM + (line + 0.5) * CELL;
}

export function sprite(side: number, paint: (pen: Pen) => void): Sprite {
  return { width: side, height: side, paint };
}

/** Fills an SVG path. */
export function fill(pen: Pen, color: string, path: string): void {
  pen.fillStyle = color;
  pen.fill(new Path2D(path));
}

/** Strokes an SVG path, with round ends and corners. */
export function stroke(pen: Pen, color: string, width: number, path: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(new Path2D(path));
}

/** Fills an SVG path and rounds its corners, which makes it 1.5 larger on each side. */
export function plump(pen: Pen, color: string, path: string): void {
  fill(pen, color, path);
  stroke(pen, color, 3, path);
}

/** Paints twice: lower and in the shade first, which leaves a darker under-edge. */
export function raised(pen: Pen, color: string, shade: string, paint: (ink: string) => void): void {
  pen.save();
  pen.translate(0, 1);
  paint(shade);
  pen.translate(0, -2);
  paint(color);
  pen.restore();
}

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
}
