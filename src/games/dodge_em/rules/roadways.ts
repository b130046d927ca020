/** The arena's plan: four square roadways round the origin, y downward, and where the boxes lie. */

/** Units of length in a cell. Normal speed is then a whole number, with room to grow by tenths. */
export const CELL = 1500;

/** Roadways are numbered from 0, the outermost, to this one. */
export const INNERMOST = 3;

/** The sides of a roadway, clockwise. Each has a turn in its middle. */
export const TOP = 0;
export const RIGHT = 1;
export const BOTTOM = 2;
export const LEFT = 3;

/** How far a turn's opening reaches to either side of its middle. */
export const OPENING = CELL * 3 / 4;

const OUTWARD_X = [0, 1, 0, -1];
const OUTWARD_Y = [-1, 0, 1, 0];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How far a roadway lies from the centre: 5, 4, 3 or 2 cells. */
export function radiusOf(roadway: number): number {
  return (5 - roadway) * CELL;
}

/** The x of a place on a side, `radius` from the centre and `clockwise` past the side's turn. */
export function xAt(side: number, radius: number, clockwise: number): number {
  return OUTWARD_X[side] * radius - OUTWARD_Y[side] * clockwise | 0;
}

/** The y of the same place. */
export function yAt(side: number, radius: number, clockwise: number): number {
  return OUTWARD_Y[side] * radius + OUTWARD_X[side] * clockwise | 0;
}

function layBoxes(): Point[] {
  const boxes: Point[] = [];
  for (let roadway = 0; roadway <= INNERMOST; roadway++) {
    const radius = radiusOf(roadway);
    for (let side = TOP; side <= LEFT; side++) {
      for (let along = -radius; along < radius; along += CELL) {
        if (along !== 0) boxes.push({ x: xAt(side, radius, along), y: yAt(side, radius, along) });
      }
    }
  }
  return boxes;
}

/** A box lies on each cell that is not a turn. */
export const BOXES: readonly Point[] = layBoxes();

function cellKey(x: number, y: number): number {
  return y / CELL * 16 + x / CELL;
}

const BOX_INDEX = new Map(BOXES.map(({ x, y }, index) => [cellKey(x, y), index]));

/** The index in `BOXES` of the box on the cell with this centre, if it has one. */
export function boxAt(x: number, y: number): number | undefined {
  return BOX_INDEX.get(cellKey(x, y));
}
