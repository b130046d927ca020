/** Places on the field, and the few strokes that all of Snake's art is made of. */

import type { Painter, Placement, Sprite } from "../../../stage/view.ts";
import { type Cell, columnOf, type Grid, rowOf } from "../rules/board.ts";
import { INSIDE, RIM } from "../shapes.ts";

export type Pen = CanvasRenderingContext2D;

/** The side of the cell that sprites are painted for. They shrink on a board with more cells. */
export const CELL = 20;

/** A place on the board in columns and rows. Whole numbers are the centres of cells. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function pointOf(grid: Grid, cell: Cell): Point {
  return { x: columnOf(grid, cell), y: rowOf(grid, cell) };
}

/** A place on the board in the view's units. */
export function toField({ side }: Grid, { x, y }: Point): [x: number, y: number] {
  return [RIM + (x + 0.5) * INSIDE / side, RIM + (y + 0.5) * INSIDE / side];
}

/** How much a sprite is scaled to fit this board's cells. */
export function zoomOf({ side }: Grid): number {
  return INSIDE / side / CELL;
}

/** Places a sprite on the board, at the size of its cells. */
export type Place = (sprite: Sprite, at: Point, placement?: Placement) => void;

export function placeOn(painter: Painter, grid: Grid): Place {
  const zoom = zoomOf(grid);
  return (sprite, at, placement) =>
    painter.sprite(sprite, ...toField(grid, at), {
      ...placement,
      scale: zoom * (placement?.scale ?? 1),
    });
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

/** Fills an SVG path inside an edge that is 1.2 wide. */
export function outlined(pen: Pen, color: string, edge: string, path: string): void {
  stroke(pen, edge, 2.4, path);
  fill(pen, color, path);
}
