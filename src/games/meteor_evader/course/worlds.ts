/** The three worlds' colours and skylines, for the field and for a course's picture. */

import type { Shape } from "../../../engine/course/picture.ts";

export interface World {
  /** All `#rrggbb`. */
  readonly void: string;
  readonly clouds: readonly [string, string];
  /** A rock's lit side, body and shadow. */
  readonly stone: readonly [string, string, string];
  /** In a square of `PICTURE_SIDE`: too large and too dim to pass for a piece. */
  readonly skyline: Shape;
}

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0` +
    `a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

function crater(x: number, y: number, width: number): string {
  return `M${x} ${y}a${width} ${width / 3} 0 1 0 .1 0z`;
}

/** Light that fades outward, in steps too fine to see, since a picture can have no gradient. */
function halo(color: string, x: number, y: number, radius: number, width: number): Shape {
  return Array.from(
    { length: 10 },
    (_, at) => [color, circle(x, y, radius + width * at * at / 81)],
  );
}

const MOON: World = {
  void: "#070f2b",
  clouds: ["#2450c8", "#18a8c0"],
  stone: ["#d3dcf2", "#8f9cc4", "#566191"],
  skyline: [
    ...halo("#6fa8ff07", 40, 215, 120, 16),
    ["#33477f", circle(40, 215, 120)],
    ["#1c2a58", circle(40.5, 216.2, 120)],
    [
      "#33477f",
      crater(22, 102, 9) + crater(62, 106.5, 12) + crater(40, 114, 6) + crater(7, 111, 5),
    ],
    ["#142049", crater(22, 101.3, 9) + crater(62, 105.7, 12) + crater(40, 113.4, 6)],
    ["#142049", crater(7, 110.5, 5) + crater(88, 113, 6)],
    ...halo("#4db5ff06", 104, 12, 22, 8),
    ["#11306a", circle(104, 12, 22)],
    ["#14486c", "M87 5q4-8 10-4t-1 8 3 7-4 6-5-8-3-9M106 12q7-5 11 1t-4 11-4-6-3-6"],
    ["#3a5c9c50", "M92-1q10-3 18 2M88 20q8-2 14 3M100 9q8-1 13-4", 1.6],
    ["#070f2b90", "M104-10a22 22 0 1 1-12 40.4Q118 22 104-10"],
  ],
};

const RINGS: World = {
  void: "#150a2b",
  clouds: ["#7a30c8", "#d0408c"],
  stone: ["#d6f6ff", "#86bcd8", "#4c72a4"],
  skyline: [
    ...halo("#c080ff06", 14, 110, 30, 12),
    ["#d9a8ff1c", "M30 86Q66 78 68 86", 4],
    ["#381d64", circle(14, 110, 30)],
    ["#472878", "M-3 90Q12 90 24 84.5M-6 103Q18 102 36 94", 3.6],
    ["#2c1652", "M-5 97Q14 96 31 89", 2],
    ["#150a2b70", "M31 85.3A30 30 0 0 1 20 139.4Q46 116 31 85.3"],
    ["#d9a8ff1c", "M-4 119Q62 102 68 86", 4],
    ["#ffb8e016", "M-4 125Q70 106 74 85 72 72 26 81", 2.4],
    ["#2c1856", circle(102, 16, 9)],
    ["#150a2b90", "M102 7a9 9 0 1 1-5 16.5Q108 20 102 7"],
  ],
};

const SUN: World = {
  void: "#14060f",
  clouds: ["#5c1440", "#8c4418"],
  stone: ["#d8ccd4", "#9a8794", "#5e4a5c"],
  skyline: [
    ...halo("#ff502006", 60, -72, 92, 40),
    ["#ff702016", "M22 12Q18 34 31 30T38 17M80 17Q92 34 100 22T96 11", 2.5],
    ["#963818", circle(60, -72, 92)],
    ["#4a1210", circle(60, -73.2, 92)],
    ["#581812", crater(40, 5, 12) + crater(78, 7, 9) + crater(62, 12, 6)],
    ...halo("#ff602006", 104, 112, 24, 8),
    ["#5c1c1c", circle(104, 112, 24)],
    ["#22080f", circle(104.6, 113.6, 24)],
  ],
};

export const worlds: readonly World[] = [MOON, RINGS, SUN];
