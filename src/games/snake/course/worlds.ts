/** The three worlds: a coral lagoon, a jungle temple, and a volcano at night. */

import type { Shape } from "../../../engine/course/picture.ts";
import { scramble } from "../../../engine/random.ts";
import { INK, WHITE } from "../colors.ts";
import { FIELD, INSIDE, RIM } from "../shapes.ts";

/** A small drawing on the floor: its colour, its path from the middle of a cell, and its line's width. */
type Mark = Shape[number];

export interface World {
  readonly floor: string;
  readonly tile: string;
  /** The wall's mortar, and its two kinds of stone. */
  readonly wall: readonly [string, string, string];
  /** What is under a plank, and the ripples on it. */
  readonly pit: readonly [string, string];
  /** The front of a block, and what grows on some of them. */
  readonly block: readonly [side: string, growth: Shape];
  readonly marks: readonly Mark[];
  /** The page around the field. */
  readonly surround: string;
}

export const worlds: readonly World[] = [
  {
    floor: "#6ccdd0",
    tile: "#60c4c9",
    wall: ["#b5653f", "#ffd79a", "#ff9f8a"],
    pit: ["#0b3a63", "#2f74ad"],
    block: ["#e9b98a", [["#ffb199", "M4-10l1.6 3.6 4 .4-3 2.6 .9 4-3.5-2-3.5 2 .9-4-3-2.6 4-.4z"]]],
    marks: [
      [`${WHITE}48`, "m-8-2q4-4 8 0t8 0m-12 6q3-3 6 0t6 0", 1.3],
      [`${WHITE}55`, "m-5 3a2.5 2.5 0 1 0 0-.01m7-7a1.5 1.5 0 1 0 0-.01", 1],
      ["#2f9aa355", "m0 8v-14m0 9q-5-1-5-7m5 4q5-1 5-6", 1.8],
    ],
    surround: "#073b4c",
  },
  {
    floor: "#b8ad7f",
    tile: "#aea273",
    wall: ["#26361f", "#5d7d43", "#7d8a68"],
    pit: ["#1a1710", "#3d3624"],
    block: ["#8d987c", [["#8cc152", "M-14-14H3q0 5-5 5 0 6-6 5-1 6-6 5z"]]],
    marks: [
      [`${INK}26`, "m-7 7v-14h14v10h-9v-5h4", 1.5],
      [`${INK}2c`, "m-10-6l6 3 1 5 7 2m-8-7l5-3", 1],
      ["#5d8a3a80", "m0 7q-1-6-6-8m6 8v-11m0 11q1-5 6-7", 1.6],
    ],
    surround: "#12281a",
  },
  {
    floor: "#5b4a7d",
    tile: "#524272",
    wall: ["#ff7b2e", "#2a2038", "#3b2d4d"],
    pit: ["#e8431a", "#ffc93c"],
    block: ["#9486b8", [["#ffab66", "M13-9L6-6 5-1-1 1M6-6L2-9", 1.6]]],
    marks: [
      ["#ff8a4a70", "m-9 5l5-4 4 2 3-6 6-2m-9 8l2 4", 1.3],
      ["#ffd27a80", "m-4 2h.1m7-6h.1m2 9h.1", 2],
      ["#2a203860", "m-6 0a6 3.5 0 1 0 0-.01", 1.4],
    ],
    surround: "#1c1226",
  },
];

const STONE = 24;

/** One cell in so many has a mark of each kind. */
const MARK_RARITY = 19;

const short = (value: number): number => Math.round(value * 100) / 100;

/** Every other stone of the wall, on all four sides. */
function stones(first: number): string {
  let path = "";
  for (let at = first * STONE; at < FIELD; at += 2 * STONE) {
    for (const edge of [RIM / 2, FIELD - RIM / 2]) {
      path += `M${at + 5} ${edge}h${STONE - 10}M${edge} ${at + 5}v${STONE - 10}`;
    }
  }
  return path;
}

/** A world's floor and wall for a board of this side, in the view's units. */
export function sceneryOf({ floor, tile, wall, marks }: World, side: number): Shape {
  const size = INSIDE / side;
  const at = (cells: number): number => short(RIM + cells * size);
  let tiles = "";
  const marked = marks.map(() => "");
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      if ((column + row) % 2 === 0) {
        tiles += `M${at(column)} ${at(row)}H${at(column + 1)}V${at(row + 1)}H${at(column)}z`;
      }
      const kind = scramble(row * side + column + side) % MARK_RARITY;
      if (kind < marks.length) {
        marked[kind] += `M${at(column + 0.5)} ${at(row + 0.5)}${marks[kind][1]}`;
      }
    }
  }
  const shore = `M${RIM} ${RIM}h${INSIDE}v${INSIDE}H${RIM}z`;
  return [
    [wall[0], `M0 0h${FIELD}v${FIELD}H0z`],
    [floor, shore],
    [tile, tiles],
    ...marks.map(([color, , width], kind): Mark => [color, marked[kind], width]),
    [`${INK}30`, `M${RIM} ${RIM}h${INSIDE}v4H${RIM + 4}V${FIELD - RIM}h-4z`],
    [wall[1], stones(0), RIM - 2],
    [wall[2], stones(1), RIM - 2],
    [INK, shore, 1.2],
  ];
}
