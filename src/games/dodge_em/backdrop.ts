/** What stands still: the road, its walls, and the great gift in the middle. */

import { palette } from "../../engine/palette.ts";
import { ROAD } from "./colors.ts";
import { SIZE, TILE } from "./layout.ts";
import { dot, fill, line, type Pen, slab } from "./shapes.ts";

/** Each level's walls: their top and their shaded side. None is near a car's colour. */
const WALLS = [
  ["#4bc9a0", "#1f7a68"],
  ["#b98af5", "#6746ab"],
  ["#ff7f8e", "#a63f5e"],
  ["#d9d5f5", "#7671ad"],
];

/** A wall ends this far from the middle of a turn, which clears the latest crossing. */
const GAP = 1.35 * TILE;

/** The four corners of the square wall that lies this far from the centre. */
function wallPath(radius: number, gap: number, bend: number): string {
  return [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(([x, y]) =>
    `M${x * gap} ${y * radius}H${x * (radius - bend)}` +
    `Q${x * radius} ${y * radius} ${x * radius} ${y * (radius - bend)}V${y * gap}`
  ).join("");
}

function paintGreatGift(pen: Pen, top: string, side: string): void {
  const size = 2.7 * TILE;
  slab(pen, palette.field, 0, 4, size + 8, size + 8, 24);
  slab(pen, side, 0, 0, size, size, 20);
  slab(pen, "#00000038", 0, 0, size, size, 20);
  for (const x of [-1, 1]) {
    for (const y of [-1, 1]) {
      for (const [a, b] of [[26, 50], [50, 26], [49, 49]]) dot(pen, side, x * a, y * b, 4.5);
    }
  }
  slab(pen, side, 0, 0, 22, size, 0);
  slab(pen, side, 0, 0, size, 22, 0);
  line(pen, top, 9, "M-17 30 0 0 17 30");
  fill(pen, top, "M0 0C-50-52-58 28 0 0 58 28 50-52 0 0");
  fill(pen, side, "M0 0C-32-24-36 6 0 0 36 6 32-24 0 0");
  slab(pen, top, 0, 0, 18, 18, 7);
}

/** Paints the whole field in the colours of a level, counted from 0. */
export function paintBackdrop(pen: Pen, level: number): void {
  const [top, side] = WALLS[level % WALLS.length];
  pen.save();
  pen.translate(SIZE / 2, SIZE / 2);
  slab(pen, palette.field, 0, 0, SIZE, SIZE, 0);
  slab(pen, ROAD, 0, 0, 11.2 * TILE, 11.2 * TILE, 0.8 * TILE);

  const inner = [4.5, 3.5, 2.5].map((cells) => cells * TILE);
  for (const radius of inner) {
    for (const along of [-32, 0, 32]) {
      for (const edge of [-radius, radius]) {
        slab(pen, palette.line, along, edge, 14, 3, 1.5);
        slab(pen, palette.line, edge, along, 3, 14, 1.5);
      }
    }
  }
  const walls = inner.map((radius) => wallPath(radius, GAP, 0.6 * TILE)).join("") +
    wallPath(5.6 * TILE, 0, 0.9 * TILE);
  pen.translate(0, 2);
  line(pen, side, 7, walls);
  pen.translate(0, -3);
  line(pen, top, 5, walls);
  paintGreatGift(pen, top, side);
  pen.restore();
}
