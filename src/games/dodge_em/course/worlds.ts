/** The three worlds' scenery, for pictures and for the field alike. The origin is its centre. */

import type { Shape } from "../../../engine/course/picture.ts";
import { palette } from "../../../engine/palette.ts";
import { fourfold, placed, point, square } from "./paths.ts";

const { coral, paper, sun } = palette;

/** A cell's side and the field's, as in the game's view. */
export const CELL_SIDE = 50;
export const FIELD_SIDE = 610;

interface World {
  readonly ground: string;
  readonly roads: readonly [string, string];
  readonly kerb: readonly [string, string];
  readonly wall: string;
  /** What lies along the bottom edge and in the corner to its right, and in the infield. */
  readonly edge: Shape;
  readonly infield: Shape;
}

function along(step: number, mark: (x: number) => string, reach = 240): string {
  return Array.from(
    { length: Math.floor(2 * reach / step) + 1 },
    (_, at) => mark(at * step - reach),
  ).join("");
}

const PALM: Shape = [
  ["#1d8a55", "M-17 3Q-10 -7 0 0Q10 -9 17 -2M-5 -17Q4 -10 0 0Q-6 10 4 17M-12 13L0 0L12 -13", 7],
  ["#54d17a", "M-15 1Q-10 -6 0 0Q10 -8 15 -3M-4 -15Q4 -10 0 0Q-6 10 3 15", 2.5],
  ["#7a4720", point(0, 0), 7],
];

const CACTUS: Shape = [
  ["#1f7a4a", "M0 14L0 -13M-9 -6L-9 3L0 3M9 -9L9 -1L0 -1", 7],
  ["#58c17a", "M-1 12L-1 -13", 1.6],
];

const SEASIDE: World = {
  ground: "#2fb9dc",
  roads: ["#52657c", "#5c7088"],
  kerb: [paper, "#1c9ec4"],
  wall: "#ffe3a1",
  edge: [
    ["#ffe3a1", "M-285 270L285 270L285 285Q140 298 0 289Q-140 298 -285 285Z"],
    ["#ffe3a1", point(282, 282), 56],
    [
      "#d9f8ff",
      along(60, (x) => `M${x - 12} 300Q${x - 6} 295 ${x} 300Q${x + 6} 304 ${x + 12} 300`),
      2.2,
    ],
    ...placed(PALM, 0, 287, 287),
  ],
  infield: [
    ["#2fb9dc", square(70, 26)],
    ["#7fe0ee", point(0, 0), 122],
    ["#ffe3a1", point(0, 0), 104],
    ...placed(PALM, 0, -34, 14),
    ...placed(PALM, 0, 36, 20),
    ["#fff3a0b0", "M0 -34L-62 -52L-62 -22ZM0 -34L62 -52L62 -22Z"],
    ["#8a93a8", "M-14 38L14 38", 12],
    [paper, "M-10 -26L10 -26L16 36L-16 36Z"],
    [
      "#f04e5e",
      "M-11 -14L11 -14L12.6 0L-12.6 0ZM-13.8 12L13.8 12L15 26L-15 26ZM-13 -41L0 -55L13 -41Z",
    ],
    [sun, "M-8 -41L8 -41L8 -27L-8 -27Z"],
    ["#2b2f45", "M-13 -26L13 -26", 4],
  ],
};

const CANYON: World = {
  ground: "#d9773f",
  roads: ["#5f4d5a", "#6a5763"],
  kerb: ["#ffe9c4", "#a8442c"],
  wall: "#f0c48a",
  edge: [
    ["#f2ae62", "M-285 270L285 270L290 292L-290 292Z"],
    [
      "#a8442c",
      along(
        80,
        (x) =>
          `M${x - 34} 305L${x - 22} 290L${x + 2} 288L${x + 10} 296L${x + 26} 295L${x + 34} 305Z`,
      ),
    ],
    ["#f2ae62", point(284, 284), 48],
  ],
  infield: [
    ["#ffcf87", square(70, 26)],
    ["#fff1bd", point(22, -28), 50],
    [
      "#d9773f",
      "M-70 30L-58 -4L-48 -4L-42 -34L-14 -34L-6 8L20 8L28 -12L52 -12L60 14L70 20L70 44L-70 44Z",
    ],
    ["#b5532f", "M-26 -34L-14 -34L-6 8L4 40L-22 40ZM42 -12L52 -12L60 14L62 40L44 40Z"],
    ["#f2ae62", "M-70 36Q0 22 70 38L70 44Q70 70 44 70L-44 70Q-70 70 -70 44Z"],
    ...placed(CACTUS, 0, -36, 42),
    ...placed(CACTUS, 0, 30, 46),
    ...[[-287, -287], [287, -287], [-287, 287], [287, 287]].flatMap(([x, y]) =>
      placed(CACTUS, 0, x, y)
    ),
  ],
};

const CITY: World = {
  ground: "#120f2e",
  roads: ["#34325e", "#3d3b6b"],
  kerb: ["#54e0ff", "#1b5f8f"],
  wall: "#54e0ff",
  edge: [
    [
      "#2b2560",
      along(
        60,
        (x) =>
          `M${x - 25} 305L${x - 25} 287L${x + 4} 287L${x + 4} 293L${x + 25} 293L${x + 25} 305Z`,
      ),
    ],
    [sun, along(60, (x) => point(x - 18, 294) + point(x - 4, 300) + point(x + 16, 299)), 3.5],
    ["#ff6b6b40", point(288, 288), 32],
    [coral, "M288 278L298 288L288 298L278 288Z", 3],
  ],
  infield: [
    ["#1a1446", square(70, 26)],
    ["#fff3d0", point(34, -40), 26],
    ["#1a1446", point(41, -45), 22],
    [
      paper,
      point(-44, -48) + point(-16, -58) + point(8, -38) + point(56, -16) + point(-58, -22),
      2.5,
    ],
    [
      "#372e80",
      "M-62 54L-62 0L-38 0L-38 18L-28 18L-28 -30L-14 -44L0 -30L0 6L12 6L12 -10L38 -10L38 20L62 20L62 54Q56 66 44 68L-44 68Q-56 66 -62 54Z",
    ],
    [
      sun,
      [-52, -20, -8, 20, 30, 50].map((x) =>
        [26, 40, 54].map((y) => point(x, y - (x === -20 || x === -8 ? 40 : 0))).join("")
      ).join(""),
      5,
    ],
    [coral, "M-28 -30L-14 -44L0 -30M12 -10L38 -10", 2.5],
  ],
};

const WALLS = [225, 175, 125].map((r) => `M67 ${r}L${r - 30} ${r}Q${r} ${r} ${r} ${r - 30}L${r} 67`)
  .join("");
const LANE_MARKS = [225, 175, 125].map((r) => along(32, (x) => `M${x - 6} ${r}L${x + 6} ${r}`, 32))
  .join("");

function sceneryOf({ ground, roads, kerb, wall, edge, infield }: World): Shape {
  return [
    [ground, square(FIELD_SIDE / 2, 0)],
    ...fourfold(edge),
    ...[279, 225, 175, 125].map((radius, at) =>
      [roads[at % 2], square(radius, at === 0 ? 50 : 28)] as const
    ),
    [kerb[0], square(279, 50), 7],
    [kerb[0], square(72, 27), 6],
    ...fourfold([
      [kerb[1], along(40, (x) => `M${x - 7} 279L${x + 7} 279`, 220), 6],
      ["#14122b66", WALLS, 11],
      [wall, WALLS, 7],
      ["#ffffff90", WALLS, 2],
      ["#ffffff50", LANE_MARKS, 2.5],
    ]),
    ...infield,
  ];
}

export const SCENERY: readonly Shape[] = [SEASIDE, CANYON, CITY].map(sceneryOf);
