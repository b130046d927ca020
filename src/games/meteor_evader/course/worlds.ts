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
    ["#123a78", circle(104, 12, 22)],
    ["#155a70", "M88 4q5-8 11-4t-1 8 3 7-5 6-5-8-3-9M108 14q8-5 12 1t-5 11-4-6-3-6"],
    ["#070f2b90", "M104-10a22 22 0 1 1-12 40.4Q118 22 104-10"],
  ],
};

const RINGS: World = {
  void: "#150a2b",
  clouds: ["#7a30c8", "#d0408c"],
  stone: ["#d6f6ff", "#86bcd8", "#4c72a4"],
  skyline: [
    ...halo("#c080ff06", 22, 92, 40, 12),
    ["#3a1f66", circle(22, 92, 40)],
    ["#4c2a7c", "M-5 68Q16 68 36 59M-12 84Q22 84 51 70", 5],
    ["#2c1652", "M-10 76Q20 76 45 64M-6 114Q30 112 58 96", 3],
    ["#150a2b70", "M44 58.6A40 40 0 0 1 2 126.6Q58 112 44 58.6"],
    ["#d9a8ff22", "M-4 108Q70 92 104 56 116 38 50 58", 7],
    ["#ffb8e018", "M-4 117Q78 99 113 56 128 28 44 52", 4],
    ["#d9a8ff20", "M-4 122Q82 103 119 56 134 22 40 48", 1],
  ],
};

const SUN: World = {
  void: "#1a060e",
  clouds: ["#a81c38", "#c85818"],
  stone: ["#d8ccd4", "#9a8794", "#5e4a5c"],
  skyline: [
    ...halo("#ff50200a", 60, -72, 92, 40),
    ["#ff702020", "M22 12Q18 34 31 30T38 17M80 17Q92 34 100 22T96 11", 2.5],
    ["#a8401a", circle(60, -72, 92)],
    ["#6e1c14", circle(60, -73.2, 92)],
    ["#842614", crater(40, 5, 12) + crater(78, 7, 9) + crater(62, 12, 6)],
    ...halo("#ff602006", 104, 112, 24, 8),
    ["#5c1c1c", circle(104, 112, 24)],
    ["#22080f", circle(104.6, 113.6, 24)],
  ],
};

export const worlds: readonly World[] = [MOON, RINGS, SUN];
