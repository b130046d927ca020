/** The pieces' pictures, each in a square of 32 about the origin. No two differ by colour alone. */

import type { Shape } from "../../../engine/course/picture.ts";
import {
  BLUE,
  GREEN,
  INK,
  LEAF,
  MAGENTA,
  PORTAL_COLORS,
  RED,
  type Shades,
  WHITE,
  YELLOW,
} from "../colors.ts";
import { DX, DY, type Heading } from "../rules/board.ts";
import { circle } from "../shapes.ts";
import type { World } from "./worlds.ts";

/** A place as so far to the right of a heading, and so far along it. */
type Offset = readonly [across: number, along: number];

/** One for each kind of key: gold with a ring, and silver with a diamond. */
export const KEY_COLORS = ["#ffcf33", "#c9f1ff"] as const;
export const WOOD = "#dca15c";

const SQUARE = "M-16-16h32v32h-32z";
const SHADOW = `${INK}38`;
const HASH = "M-1.7-4l-1.8 12.5M3.5-4L1.7 8.5M-5.6 0h12M-6.4 4.8h12";

function turned(heading: Heading, [across, along]: Offset): [x: number, y: number] {
  return [DX[heading] * along - DY[heading] * across, DY[heading] * along + DX[heading] * across];
}

function line(heading: Heading, ...points: Offset[]): string {
  return `M${points.map((point) => turned(heading, point).join(" ")).join("L")}`;
}

function outlined([color, edge]: Shades, path: string): Shape {
  return [[edge, path, 3.4], [color, path]];
}

function fruit(shades: Shades, top: Shape, ink: string): Shape {
  return [...outlined(shades, circle(0, 2, 12)), ...top, [ink, HASH, 2.2]];
}

/** A plum, since white fruit would be lost among so many white blocks. */
export const plainFruit = fruit(
  MAGENTA,
  outlined([LEAF, GREEN[1]], "M0-9Q1-15 10-14 8-8 0-9z"),
  WHITE,
);

export const blueFruit = fruit(
  BLUE,
  outlined([YELLOW[0], INK], "M11-14.5L3-8h4l-2 5 9-8h-4z"),
  WHITE,
);

export function block({ block: [side, growth] }: World, grown: boolean): Shape {
  return [
    [SHADOW, "M-12-8h30v27h-30z"],
    ...outlined([side, INK], "M-14-14h28v28h-28z"),
    [WHITE, "M-14-14h28V9h-28z"],
    ["#d5dae6", "M-9 4H9V-9", 2],
    ...grown ? growth : [],
  ];
}

/** Pairs have two, three or four arms, as on the field. */
export function portal(pair: number): Shape {
  const color = PORTAL_COLORS[pair];
  const arms = [
    "M0-10Q7-4 0 0T0 10",
    "M0-10Q6-4 0 0M9 5Q1 7 0 0M-9 5Q-7-3 0 0",
    "M0-10Q6-4 0 0T0 10M10 0Q4 6 0 0T-10 0",
  ];
  return [...outlined([color, INK], circle(0, 0, 14)), ["#120a24", circle(0, 0, 10.5)], [
    color,
    arms[pair],
    2.6,
  ]];
}

export function chevron(heading: Heading, along: number): string {
  return line(heading, [-8, along - 4], [0, along + 4], [8, along - 4]);
}

export function current(heading: Heading): Shape {
  return [
    ["#1457b8", SQUARE],
    ["#2b7de9", "M-14.5-14.5h29v29h-29z"],
    ["#8fc8ff", chevron(heading, -5.5), 3.4],
    [WHITE, chevron(heading, 5.5), 3.8],
  ];
}

export function hole({ pit: [depth, ripple] }: World): Shape {
  return [[depth, SQUARE], [ripple, "M-11-5q3-3 6 0t6 0M-1 7q3-3 6 0t6 0", 1.8]];
}

export const boards: Shape = [
  ["#6b3f1d", "M-14.5-14h29v28h-29z"],
  [WOOD, "M-13.5-13h27v7.5h-27zM-13.5-3.7h27v7.5h-27zM-13.5 5.5h27V13h-27z"],
  ["#6b3f1d", "M-10-9h.1M10-9h.1M-10 0h.1M10 0h.1M-10 9h.1M10 9h.1", 2],
  ["#b57a3a", "M-6-10h7M-1-7.5h7M-5 1h9M-6 8h6M1 10.5h5", 1],
];

/** With `snapping`, its claws are shut and its legs are the other way. */
export function crab(snapping: boolean): Shape {
  const legs = snapping
    ? "M-8 4l-6 1M-7 8l-5 5M8 4l6 4M7 8l2 6"
    : "M-8 4l-6 4M-7 8l-2 6M8 4l6 1M7 8l5 5";
  const claws = snapping
    ? "M-10-4Q-17-9-11-14-6-9-10-4zM10-4Q17-9 11-14 6-9 10-4z"
    : "M-10-3Q-17-7-14-14l3.5 5 3-5Q-5-7-10-3zM10-3Q17-7 14-14l-3.5 5-3-5Q5-7 10-3z";
  return [
    [INK, legs, 4.4],
    [RED[0], legs, 2],
    ...outlined([RED[0], INK], claws + circle(0, 3.5, 10, 7.5)),
    [INK, "M-3.4-3h.1M3.4-3h.1", 8],
    [WHITE, "M-3.4-3h.1M3.4-3h.1", 5.8],
    [INK, "M-3.4-3h.1M3.4-3h.1", 2.8],
    [INK, "M-3 6q3 2 6 0", 1.4],
  ];
}

/** Shows which way a crab sets off. */
export function pointer(heading: Heading): Shape {
  return outlined([YELLOW[0], INK], `${line(heading, [-4.5, 9.5], [0, 15], [4.5, 9.5])}z`);
}

function badge(key: number, x: number, y: number): string {
  return key === 0 ? circle(x, y, 5.5) : `M${x} ${y - 7}l7 7-7 7-7-7z`;
}

export function key(kind: number): Shape {
  const path = `${badge(kind, -6, -6)}M-1.5-1.5L11 11M6 6L2 10M11 11L8 14`;
  return [[INK, path, 7], [KEY_COLORS[kind], path, 3.8]];
}

export function gate(kind: number): Shape {
  const bars = "M-13-13h26v26h-26zM-4.5-13v26M4.5-13v26";
  return [
    ["#120a2499", "M-14-14h28v28h-28z"],
    [INK, bars, 5.6],
    [KEY_COLORS[kind], bars, 2.8],
    [INK, badge(kind, 0, 0), 7],
    [KEY_COLORS[kind], badge(kind, 0, 0), 3.6],
    [INK, circle(0, 0, 3.6)],
  ];
}

/** A snake with its head at the origin. `body` is the middle of each cell behind that. */
export function snake(heading: Heading, body: readonly (readonly [x: number, y: number])[]): Shape {
  const spine = `M0 0L${body.map((point) => point.join(" ")).join("L")}`;
  const dots = (...offsets: Offset[]): string =>
    offsets.map((offset) => `${line(heading, offset)}h.1`).join("");
  const eyes = dots([-7, 0], [7, 0]);
  return [
    [GREEN[1], spine, 25],
    [GREEN[0], spine, 21],
    [WHITE, body.map((point) => `M${point.join(" ")}h.1`).join(""), 8],
    ...outlined(GREEN, circle(0, 0, 14)),
    [GREEN[1], eyes, 14],
    [WHITE, eyes, 11],
    [INK, dots([-7, 2], [7, 2]), 6],
    [GREEN[1], dots([-3, 10], [3, 10]), 2.4],
  ];
}
