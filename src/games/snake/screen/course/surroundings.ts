/** Each world's tile for the page around the field. Nothing crosses an edge but the waves, which meet. */

import { type Shape, shapeMarkup } from "../../../../engine/course/picture.ts";
import type { View } from "../../../../stage/view.ts";
import { worlds } from "../../course/worlds.ts";
import { circle } from "../../shapes.ts";

const TILES: readonly Shape[] = [
  [
    ["#0c4c60", "M-30 14q15-8 30 0t30 0 30 0 30 0 30 0M-30 74q15 8 30 0t30 0 30 0 30 0 30 0", 3],
    [
      "#11596b",
      "M24 62V34m0 18q-11-1-11-13m11 7q10-1 10-12M88 112q-6-8 0-14t0-14M98 112q5-6 0-12",
      4,
    ],
    ["#15667a", "M70 42q10-10 22 0l7-6v12l-7-6q-12 10-22 0zM52 98q-7-7-16 0l-5-4v8l5-4q9 7 16 0z"],
    ["#15667a", circle(62, 32, 2.5) + circle(57, 24, 1.5) + circle(110, 56, 2), 1.2],
  ],
  [
    ["#1b3a24", "M8 52Q6 14 46 10 48 48 8 52zM112 112Q74 114 68 74 108 72 112 112z"],
    ["#12281a", "M8 52L38 19M20 39v-14m0 14h14M112 112L77 82M98 100V86m0 14H84", 2],
    ["#21412b", "M70 46V16h32v30H80V26h12v10M12 84q10-12 20 0t20 0M22 104h.1M38 106h.1", 3.5],
  ],
  [
    ["#2a1a36", "M6 56L28 20h12l24 36zM66 112l18-28h10l20 28z"],
    ["#5c2426", "M28 20h12l4 7-6 3-4-4-5 6-4-5zM84 84h10l3 5-5 3-3-3-5 3-3-3z"],
    ["#43202c", "M8 96l12-8 9 5 8-11 14-3M29 93l4 10M76 44l10-7 9 4 12-9", 2.5],
    ["#7a3a28", "M33 10h.1M42 6h.1M88 74h.1M100 14h.1M60 68h.1M14 72h.1", 3],
  ],
];

export function surroundingsOf(world: number): Pick<View, "surround" | "surroundings"> {
  return { surround: worlds[world].surround, surroundings: shapeMarkup(TILES[world]) };
}
