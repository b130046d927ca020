/** The pieces' pictures. Whatever has a direction faces right, and a barrier lies across. */

import type { Shape } from "../../../engine/course/picture.ts";
import { palette } from "../../../engine/palette.ts";
import { BLUE, BROWN } from "../colors.ts";
import { LETTER } from "./grid.ts";
import { point } from "./paths.ts";

const { coral, mint, night, orchid, paper, sun } = palette;

export const CONE_ORANGE = "#ff7a1a";

const WHEELS: Shape = [["#0a0918", "M-8 -10L-8 10M8 -10L8 10", 6]];
const FLAME: Shape = [[coral, "M-9 -9L-22 -6L-15 -3L-24 0L-15 3L-22 6L-9 9Z"], [
  sun,
  "M-9 -5L-20 0L-9 5Z",
]];

function eyes(x: number): Shape {
  return [[paper, point(x, -4.5) + point(x, 4.5), 7.5], [
    night,
    point(x + 1.2, -4.5) + point(x + 1.2, 4.5),
    3.6,
  ]];
}

/** A box with a flat nose and a white roof, where the hunter is a wedge. */
const VAN: Shape = [
  ...WHEELS,
  ["#d6e9ff", "M-13 -9L13 -9L13 9L-13 9Z", 5.5],
  [BLUE, "M-13 -9L13 -9L13 9L-13 9Z", 2.5],
  [BLUE, "M-13 -9L13 -9L13 9L-13 9Z"],
  ["#eef6ff", "M-12 -7.5L3 -7.5L3 7.5L-12 7.5Z"],
  ["#9cc4f5", "M-8 -5L-8 5M-4.5 -5L-4.5 5M-1 -5L-1 5", 1.4],
  ...eyes(9.5),
];

const WEDGE = "M-11 -7.5L3 -7.5L13 -4L13 4L3 7.5L-11 7.5Z";
const HUNTER: Shape = [
  ...WHEELS,
  ["#d6e9ff", WEDGE, 6],
  [BLUE, WEDGE, 3],
  [BLUE, WEDGE],
  ["#10245e", "M-7 -6L0 -6L4 0L0 6L-7 6Z"],
  ["#cfe4ff", "M-13.5 -11L-13.5 11", 4],
  [paper, "M5 -7.5L14 -5L13 -1.5L9 -1.5ZM5 7.5L14 5L13 1.5L9 1.5Z"],
];

/** The barriers, which reach so far to either side. A gate has the switch's colour. */
export function barrier(letter: string, reach: number): Shape {
  const bar = `M${-reach} 0L${reach} 0`;
  const marks = (mark: (x: number) => string): string =>
    Array.from(
      { length: Math.floor(reach / 5) },
      (_, at) => mark(10 * at - 5 * Math.floor(reach / 5) + 5),
    ).join("");
  if (letter === LETTER.wall) {
    return [[night, bar, 10], [paper, bar, 7.5], [
      night,
      marks((x) => `M${x - 4} 3.8L${x - 1} -3.8L${x + 4} -3.8L${x + 1} 3.8Z`),
    ]];
  }
  const ends = point(-reach, 0) + point(reach, 0);
  const posts: Shape = [[night, ends, 12], [orchid, ends, 9.5], [paper, ends, 4]];
  if (letter === LETTER.openGate) return [[orchid, marks((x) => point(x, 0)), 2.2], ...posts];
  return [[night, bar, 9], [orchid, bar, 6.5], [paper, bar, 1.6], ...posts];
}

const PUDDLE = "M-13 -2Q-15 -12 -4 -11Q2 -15 8 -10Q16 -8 13 1Q15 11 5 10Q0 15 -6 11Q-16 9 -13 -2Z";

export const SHAPES: Readonly<Record<string, Shape>> = {
  [LETTER.start]: [
    ...WHEELS,
    ["#ffe3b8", "M-5 0L5 0", 22],
    [BROWN, "M-5 0L5 0", 18.5],
    ["#3a2314", "M1 -4.5L1 4.5", 5],
    ["#ffe3b8", "M-12 0L-3 0", 3.5],
    ...eyes(9),
  ],
  [LETTER.gift]: [
    [sun, "M-7 -3L7 -3L7 7L-7 7Z"],
    ["#ffe28f", "M-8 -5L8 -5L8 -1L-8 -1Z"],
    ["#f04e5e", "M0 6L0 -5L-4 -8L-4 -5.5L4 -5.5L4 -8L0 -5", 2.4],
  ],
  [LETTER.cone]: [
    [night, "M-11 11L11 11M-8 10L0 -12L8 10", 7],
    [CONE_ORANGE, "M-11 11L11 11M-8 10L0 -12L8 10", 4],
    [CONE_ORANGE, "M-8 10L0 -12L8 10Z"],
    [paper, "M-5 -4L5 -4L7.4 3L-7.4 3Z"],
  ],
  [LETTER.oil]: [
    ["#a99bf0", PUDDLE, 2.4],
    ["#0c0a1c", PUDDLE],
    ["#8d7be8", "M-8 1Q-8 -7 1 -6Q8 -4 6 2", 1.8],
    ["#54e0cf", "M3 5Q-4 7 -3 0Q0 -3 2 0", 1.8],
  ],
  [LETTER.ramp]: [
    [night, "M-13 -9L12 -13L12 13L-13 9Z", 4],
    [mint, "M-13 -9L12 -13L12 13L-13 9Z"],
    [paper, "M11.5 -12L11.5 12", 3],
    ["#0d5c43", "M-9 -5L-4 0L-9 5M-1 -7L6 0L-1 7", 3],
  ],
  [LETTER.switch]: [
    [night, point(0, 0), 29],
    [paper, point(0, 0), 26],
    [orchid, point(0, 0), 22],
    [night, "M-6 -3.5L6 -3.5M3 -6.5L6 -3.5L3 -1M6 3.5L-6 3.5M-3 6.5L-6 3.5L-3 1", 2.2],
  ],
  [LETTER.van]: VAN,
  [LETTER.hunter]: HUNTER,
  [LETTER.fastVan]: [...FLAME, ...VAN],
  [LETTER.fastHunter]: [...FLAME, ...HUNTER],
};
