/** The field, and the square boxes that move on it. Lengths are whole pixels, y downward. */

export const FIELD_PIXELS = 800;
export const SHIP_PIXELS = 40;

/** Whatever comes this close to the ship and goes away again is a near miss. */
export const NEAR_MISS_PIXELS = 16;

export interface Point {
  x: number;
  y: number;
}

/** A square, placed by its top left corner. */
export interface Box extends Point {
  readonly size: number;
}

export function centreOf({ x, y, size }: Box): Point {
  return { x: x + size / 2, y: y + size / 2 };
}

/** The clear space between two boxes: 0 when they only touch, and less when they overlap. */
export function gap(a: Box, b: Box): number {
  return Math.max(a.x - b.x - b.size, b.x - a.x - a.size, a.y - b.y - b.size, b.y - a.y - a.size);
}

/** The nearest place to `at`, on either axis, where the whole ship is on the field. */
export function keepInside(at: number): number {
  return Math.max(0, Math.min(FIELD_PIXELS - SHIP_PIXELS, at));
}
