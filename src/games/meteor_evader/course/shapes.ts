/** The pieces' pictures. What is hot or made of stone ends a try, and only stars are gold. */

import type { Shape } from "../../../engine/course/picture.ts";
import { FIRES, HULL, JET, VOID } from "../colors.ts";
import { GATES, LAUNCHERS, NUMBERS, ORBITS, STAR, START, WELLS } from "./layout.ts";
import { circle, type World } from "./worlds.ts";

export const GOLD = "#ffd23c";
export const MOON_COLOR = FIRES[2];

/** By beat. */
export const GATE_COLORS = ["#ff4f9a", "#4be3c0"] as const;
export const METEOR_COLORS = [FIRES[0], FIRES[4]] as const;

/** The well that pulls, and the one that pushes. */
export const WELL_COLORS = ["#b98cff", "#7ff0ff"] as const;

const STEEL = "#aab6cc";
const DARK_STEEL = "#39435e";

const STAR_PATH = "M0-13 4.6-5.6 13-3.4 7.4 3.2 8 12 0 8.6-8 12-7.4 3.2-13-3.4-4.6-5.6z";

const DIGITS = [
  "M-2-2.5 .5-4.5V5",
  "M-3-2.5C-2-6 4-5 2.5-1L-3 5H3",
  "M-2.5-4.5H2.5L-.5-.8C4.5-.5 3.5 7-3 4.5",
  "M1.5 5V-4.5L-3.5 2H3.5",
  "M2.5-4.5H-2L-2.5-.5C4.5-2 4.5 7-3 4.5",
  "M1.5-4.5Q-3-2-3 2A3 3 0 1 0-2.8 1",
  "M-3-4.5H3L-1 5",
  circle(0, -2.3, 2.3) + circle(0, 2.6, 2.7),
  "M-1.5 5Q3 2.5 3-1.5A3 3 0 1 0 2.8-.5",
];

/** A path whose points are all written `x,y`, turned clockwise by quarters. */
function turned(path: string, quarters: number): string {
  if (quarters === 0) return path;
  const once = path.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, x, y) => `${-Number(y)},${x}`);
  return turned(once, quarters - 1);
}

export function starShape(number: number): Shape {
  const star: Shape = [["#b86e00", STAR_PATH, 5], [GOLD, STAR_PATH, 2.5], [GOLD, STAR_PATH]];
  return [
    ...star,
    number ? ["#3a1c00", DIGITS[number - 1], 2.3] : ["#fff6d0", "M0-8-2.6-3-7-2", 2],
  ];
}

/** A numbered star whose turn has not come. */
export function waitingShape(number: number): Shape {
  return [[VOID + "90", STAR_PATH], ["#ffeaa8", STAR_PATH, 1.4], [HULL, DIGITS[number - 1], 2]];
}

const BOULDERS = [
  [
    "M-14-5-12-12-6-14 3-13 9-14 14-9 14 1 13 10 9 14-1 14-9 13-14 9z",
    circle(4, -3, 4),
    circle(-6, 5, 2.5),
  ],
  ["M-9-14 6-13 12-12 14-4 13 11 7 14-10 13-14 7-13-10z", circle(-4, -3, 3.5), circle(5, 4, 2)],
  [
    "M-14-8-10-14-1-14 3-12 11-13 14-8 13 1 14 6 13 12 8 14-2 13-10 14-14 9-12 1z",
    circle(2, 3, 4),
    circle(-6, -5, 2),
  ],
];

function rockShape({ stone: [lit, body, shadow] }: World, variety: number): Shape {
  const [outline, large, small] = BOULDERS[variety % BOULDERS.length];
  return [
    [VOID, outline, 3],
    [body, outline],
    [shadow, "M13-3 13 10 8 13.5-9 13-12 10Q11 12 13-3" + large + small],
    [lit, "M-11-3-9.5-10-2-11", 2],
  ];
}

/** A diamond on the first beat, and a ring on the second. */
function beatMark(beat: number, color: string): Shape[number] {
  return beat === 0 ? [color, "M0-5.5 5.5 0 0 5.5-5.5 0z"] : [color, circle(0, 0, 3.6), 2.2];
}

function gateShape(form: number): Shape {
  const color = GATE_COLORS[form >> 1];
  const beam = turned("M-13,0L13,0M-14,-6L-14,6M14,-6L14,6", form % 2);
  return [[color, beam, 3.5], [VOID, circle(0, 0, 7.5)], beatMark(form >> 1, color)];
}

function launcherShape(form: number): Shape {
  const color = METEOR_COLORS[form >> 2];
  const body = turned("M-13,-12L0,-12L6,-7L13,-9L13,9L6,7L0,12L-13,12z", form % 4);
  return [
    [VOID, body, 5],
    [STEEL, body, 2.5],
    [DARK_STEEL, body],
    [color, turned("M7,-6L14,0L7,6", form % 4), 3.5],
    beatMark(form >> 2, color),
  ];
}

export const moonShape: Shape = [
  [VOID, circle(0, 0, 16)],
  ["#5c9a18", circle(0, 0, 14.5)],
  [MOON_COLOR, circle(-1.5, -1.5, 12.2)],
  ["#5c9a18", circle(3, -4, 3.5) + circle(-5, 4, 2.5)],
];

/** A planet, with an arrow the way that its moons go, and their formation. */
function orbitShape(form: number): Shape {
  const arrow = form % 2 === 0 ? "M-9-3Q0-12 9-3M9-9V-3H3" : "M9-3Q0-12-9-3M-9-9V-3H-3";
  const moons = form < 2 ? "M0 1h.1M-4 8h.1M4 8h.1" : "M-6.5 5h.1M0 5h.1M6.5 5h.1";
  return [
    [VOID, circle(0, 0, 16)],
    [MOON_COLOR, circle(0, 0, 15)],
    ["#27500f", circle(0, 0, 13.2)],
    [HULL, arrow, 2.2],
    [MOON_COLOR, moons, 5],
  ];
}

/** A black whirl pulls. A white ball, with arrowheads that point outward, pushes. */
function wellShape(form: number): Shape {
  const mark = form === 0 ? "M1.5,0Q4,-8 -6,-9" : "M6,-3.5L10.5,0L6,3.5";
  const marks = [0, 1, 2, 3].map((quarters) => turned(mark, quarters)).join("");
  const [inside, ink] = form === 0 ? ["#000000", WELL_COLORS[0]] : ["#e4fcff", "#0b5f8f"];
  return [[WELL_COLORS[form], circle(0, 0, 15.5)], [inside, circle(0, 0, 13)], [ink, marks, 2.2]];
}

const SHIP: Shape = [
  [JET, "M-10-8V10M10-8V10M-10 6H10", 5],
  [HULL, "M0-4V3", 17],
  [VOID, "M-2-2h4", 9],
  ["#8ff4ff", "M-2.5-3v2M2.5-3v2", 2.5],
];

/** `variety` picks one of the rocks. */
export function shapeOf(letter: string, world: World, variety: number): Shape {
  if (letter === START) return SHIP;
  if ((STAR + NUMBERS).includes(letter)) return starShape(NUMBERS.indexOf(letter) + 1);
  if (GATES.includes(letter)) return gateShape(GATES.indexOf(letter));
  if (LAUNCHERS.includes(letter)) return launcherShape(LAUNCHERS.indexOf(letter));
  if (ORBITS.includes(letter)) return orbitShape(ORBITS.indexOf(letter));
  if (WELLS.includes(letter)) return wellShape(WELLS.indexOf(letter));
  return rockShape(world, variety);
}
