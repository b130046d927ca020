/** What stands still: a race track by daylight, with its kerbs, its crowd and the great gift. */

import { palette } from "../../../engine/palette.ts";
import { GRASS, ROAD } from "../colors.ts";
import { SIZE, TILE } from "./layout.ts";
import { dot, fill, line, type Pen, slab } from "./shapes.ts";

const { coral, orchid, paper, sky, sun } = palette;

/** The colours of one level. No wall is near a car's colour, or a warning's. */
interface Season {
  readonly ground: string;
  readonly stripe: string;
  readonly tree: string;
  readonly wall: string;
}

/** A meadow, a beach, autumn and snow. */
const SEASONS: readonly Season[] = [
  { ground: GRASS, stripe: "#71c64f", tree: "#2f9e4f", wall: "#5fd068" },
  { ground: "#ffe3a1", stripe: "#f9d688", tree: "#2bb38a", wall: "#54e0cf" },
  { ground: "#d3d45a", stripe: "#c6c84b", tree: "#f08a2c", wall: "#c9a0ff" },
  { ground: "#f2f9ff", stripe: "#dfeefb", tree: "#2d8a73", wall: "#d5ecff" },
];

const LIGHT_ROAD = "#636d80";
const SHADOW = "#1a204033";
const SHIRTS = [coral, sun, sky, paper, orchid];

/** A wall ends this far from the middle of a turn, which clears the latest crossing. */
const GAP = 1.35 * TILE;

/** How far the track's outer kerb lies from the centre. */
const EDGE = 5.58 * TILE;

/** One corner of a square that lies `radius` from the centre, from `gap` past each turn. */
function cornerPath(radius: number, gap: number, bend: number): string {
  const straight = radius - bend;
  return `M${gap} ${radius}H${straight}Q${radius} ${radius} ${radius} ${straight}V${gap}`;
}

/** Walls are unbroken, so that the gaps between them stand out. */
function paintWall(pen: Pen, color: string, radius: number): void {
  const path = cornerPath(radius, GAP, 0.6 * TILE);
  line(pen, "#1a204066", 11, path);
  line(pen, color, 7, path);
  line(pen, "#ffffff80", 2, path);
}

function paintKerb(pen: Pen): void {
  const path = cornerPath(EDGE, 0, TILE);
  line(pen, paper, 7, path);
  pen.save();
  pen.setLineDash([15]);
  pen.lineCap = "butt";
  pen.strokeStyle = coral;
  pen.stroke(new Path2D(path));
  pen.restore();
}

function paintTree(pen: Pen, color: string, x: number, y: number, size: number): void {
  dot(pen, SHADOW, x, y, size + 2.5);
  dot(pen, color, x, y, size);
  dot(pen, "#ffffff38", x - size / 4, y - size / 4, size * 0.55);
}

/** A quarter of the field. The four are alike, but for the shirts in the crowd. */
function paintQuarter(pen: Pen, { wall, tree }: Season, quarter: number): void {
  for (const cells of [4.5, 3.5, 2.5]) {
    paintWall(pen, wall, cells * TILE);
    for (const along of [-32, 0, 32]) slab(pen, "#ffffff66", along, cells * TILE, 14, 2.5, 1);
  }
  paintKerb(pen);
  paintTree(pen, tree, 291, 291, 17);
  paintTree(pen, tree, 262, 300, 11);
  paintTree(pen, tree, 300, 262, 11);

  slab(pen, SHADOW, 0, 299, 264, 26, 6);
  slab(pen, "#9aa7bd", 0, 299, 258, 22, 4);
  for (let seat = -10; seat <= 10; seat++) {
    const y = 297 + (seat & 1) * 2;
    slab(pen, SHIRTS[(seat * 2 + quarter + 20) % 5], seat * 12, y + 1, 11, 8, 4);
    dot(pen, ["#5a3825", "#f2c49b", "#2b2233"][(seat + quarter + 12) % 3], seat * 12, y - 1, 3.2);
  }
  for (const x of [-225, -190, -155, 155, 190, 225]) {
    fill(pen, SHIRTS[(x / 5 + 45 + quarter) % 5], `M${x - 7} 302h14l-7-13z`);
  }
}

function paintStartLine(pen: Pen): void {
  for (let square = 0; square < 14; square++) {
    const row = square >> 1;
    const color = (square + row) % 2 === 0 ? paper : "#2b2f45";
    slab(pen, color, 30 + square % 2 * 7, -271.5 + row * 7, 7, 7, 0);
  }
}

function paintInfield(pen: Pen, { ground, stripe, tree }: Season): void {
  slab(pen, SHADOW, 0, 0, 152, 152, 30);
  slab(pen, paper, 0, 0, 148, 148, 28);
  slab(pen, ground, 0, 0, 140, 140, 24);
  for (const x of [-36, 0, 36]) slab(pen, stripe, x, 0, 18, 140, 0);
  for (const x of [-51, 51]) for (const y of [-51, 51]) paintTree(pen, tree, x, y, 12);

  slab(pen, SHADOW, 4, 11, 70, 60, 9);
  slab(pen, "#f0a818", 0, 10, 62, 50, 6);
  slab(pen, sun, 0, 6, 62, 44, 6);
  slab(pen, "#ffe28f", 0, -12, 72, 17, 5);
  slab(pen, "#f04e5e", 0, 7, 13, 56, 0);
  fill(pen, "#f04e5e", "M0-20C-34-58-42-12 0-20 42-12 34-58 0-20");
  dot(pen, coral, 0, -22, 6);
}

/** Paints the whole field in the colours of a level, counted from 0. */
export function paintBackdrop(pen: Pen, level: number): void {
  const season = SEASONS[level % SEASONS.length];
  pen.save();
  pen.translate(SIZE / 2, SIZE / 2);
  slab(pen, season.ground, 0, 0, SIZE, SIZE, 0);
  slab(pen, ROAD, 0, 0, 2 * EDGE, 2 * EDGE, 0.85 * TILE);
  // Every other roadway is a shade lighter, which helps the eye to follow one round.
  slab(pen, LIGHT_ROAD, 0, 0, 9 * TILE, 9 * TILE, TILE / 2);
  slab(pen, ROAD, 0, 0, 7 * TILE, 7 * TILE, TILE / 2);
  slab(pen, LIGHT_ROAD, 0, 0, 5 * TILE, 5 * TILE, TILE / 2);
  paintStartLine(pen);
  paintInfield(pen, season);
  for (let quarter = 0; quarter < 4; quarter++) {
    paintQuarter(pen, season, quarter);
    pen.rotate(Math.PI / 2);
  }
  pen.restore();
}
