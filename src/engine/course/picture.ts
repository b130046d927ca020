/** A course as an SVG picture: for the Tour's map, the editor and link previews. */

import { type Cell, type Course, placedOn } from "./course.ts";

/** A course's picture is a square of this side. */
export const PICTURE_SIDE = 120;

/** A piece is drawn in a square of this side, about the origin. */
export const SHAPE_SIDE = 32;

/** SVG paths from back to front: filled, or stroked with round ends if they have a width. */
export type Shape = readonly (readonly [color: string, path: string, width?: number])[];

/** Where a cell is in the picture. The game's view puts it in the same place on its field. */
export interface Spot {
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  /** Its side. */
  readonly size: number;
}

export interface Art {
  /** SVG markup of the field with no pieces on it, in the course's world. It has no ids. */
  scenery(course: Course): string;
  /** A piece's picture. On a course it may differ by place: a car faces along its road. */
  shape(letter: string, on?: { readonly course: Course; readonly cell: Cell }): Shape;
  /** Nothing for a cell that can hold no piece. */
  spot(course: Course, cell: Cell): Spot | undefined;
  /** For a piece that is drawn beside its cell, such as a barrier: by how many cells. */
  offset?(letter: string, cell: Cell): { readonly x: number; readonly y: number } | undefined;
  /** SVG markup of what the pieces will do, such as a crab's path. Only the editor shows it. */
  guides?(course: Course): string;
}

export function shapeMarkup(shape: Shape): string {
  return shape.map(([color, path, width]) =>
    width === undefined
      ? `<path d="${path}" fill="${color}"/>`
      : `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" ` +
        `stroke-linecap="round" stroke-linejoin="round"/>`
  ).join("");
}

const short = (value: number): number => Math.round(value * 1000) / 1000;

/** The markup of the pieces alone. */
export function piecesMarkup(art: Art, course: Course): string {
  return placedOn(course).map((cell) => {
    const spot = art.spot(course, cell);
    if (!spot) return "";
    const place = `translate(${short(spot.x)} ${short(spot.y)})`;
    const markup = shapeMarkup(art.shape(cell.letter, { course, cell }));
    return `<g transform="${place} scale(${short(spot.size / SHAPE_SIDE)})">${markup}</g>`;
  }).join("");
}

/** SVG markup in a square of `PICTURE_SIDE`. */
export function coursePicture(art: Art, course: Course): string {
  return art.scenery(course) + piecesMarkup(art, course);
}
