/** Each world's backdrop, surroundings and music, for its courses and for the other modes. */

import { SHAPE_SIDE } from "../../../../engine/course/picture.ts";
import type { Screen } from "../../../../stage/cartridge.ts";
import { paintShape } from "../../../../stage/shape_sprite.ts";
import type { Song } from "../../../../stage/song.ts";
import type { View } from "../../../../stage/view.ts";
import { SCENERY } from "../../course/worlds.ts";
import { SIZE } from "../layout.ts";
import type { Pen } from "../shapes.ts";
import { C, note, SINE, TRIANGLE } from "../sounds.ts";

const SAW = 2;

function strokes(color: string, width: number, path: string): string {
  return `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

/** Waves, dunes with cacti, and roofs with lit windows. */
export const SURROUNDINGS: readonly Pick<View, "surround" | "surroundings">[] = [{
  surround: "#0d4763",
  surroundings: strokes(
    "#17607f",
    3,
    "M10 24q8-8 16 0t16 0t16 0M66 84q8-8 16 0t16 0t16 0M84 40h12M24 98h12",
  ),
}, {
  surround: "#4d2620",
  surroundings: strokes("#63342a", 3, "M0 50q30-16 60 0t60 0M0 110q30-16 60 0t60 0") +
    strokes("#3d4a2c", 5, "M90 42V16M82 22v9h8m8-12v8h-8"),
}, {
  surround: "#120f2e",
  surroundings:
    `<path d="M6 6h44v48H6M62 14h52v40H62M6 66h58v40H6M76 66h38v48H76" fill="#1c1844"/>` +
    strokes("#4a4160", 4, "M18 20h0M38 36h0M78 28h0M100 42h0M22 82h0M48 92h0M94 80h0"),
}];

/** A calypso, a gallop and a night drive. All keep to the white keys, as the gifts' chimes do. */
export const MUSIC: readonly Song[] = [{
  stepsPerMinute: 264,
  voices: [
    {
      sound: note(0.22, C / 2, 0.05, 0.14, TRIANGLE),
      notes: "0 . . 4 . . 7 . | -7 . . -3 . . 0 . | -5 . . -1 . . 2 . | 0 . . 4 . . -5 .",
    },
    {
      sound: note(0.06, C, 0.01, 0.07, TRIANGLE),
      notes: ". 7 . . . 4 . 7 | . 9 . . . 5 . 9 | . 7 . . . 2 . 7 | . 7 . . . 4 . 7",
    },
    {
      sound: note(0.13, C, 0.02, 0.26, SINE),
      notes: `16 . 16 19 . 16 12 . | 17 . . 21 . . 17 . | 14 . 14 17 . 14 11 . | 12 . . . . . . .
            | 19 . 19 16 . 19 24 . | 21 . . 17 . . 12 . | 14 16 17 . 19 . 11 . | 12 . . . . . . .`,
    },
  ],
}, {
  stepsPerMinute: 288,
  voices: [
    {
      sound: note(0.2, C / 2, 0.03, 0.09, TRIANGLE),
      notes:
        "-3 . -3 -3 4 . -3 -3 | -5 . -5 -5 2 . -5 -5 | -7 . -7 -7 0 . -7 -7 | -8 . -8 -8 -1 . -8 -8",
    },
    {
      sound: note(0.11, C, 0.14, 0.4, SINE),
      notes: `9 . . 16 21 . . . | 19 . 16 . 14 . . . | 12 . . 14 17 . 12 . | 16 . . . . . . .
            | 9 . . 16 21 . 24 . | 23 . . . 19 . . . | 21 . 17 . 12 . 14 . | 11 . . . . . . .`,
    },
  ],
}, {
  stepsPerMinute: 300,
  voices: [
    {
      sound: note(0.08, C / 4, 0.04, 0.08, SAW),
      notes:
        "2 14 2 14 2 14 2 14 | 5 17 5 17 5 17 5 17 | 0 12 0 12 0 12 0 12 | 7 19 7 19 7 19 9 21",
    },
    {
      sound: note(0.06, C, 0.01, 0.12, TRIANGLE),
      notes: "2 . 9 5 . 9 . 5 | 5 . 12 9 . 12 . 9 | 4 . 12 7 . 12 . 7 | 2 . 11 7 . 11 . 7",
    },
    {
      sound: note(0.1, C, 0.18, 0.35, SINE),
      notes: `21 . . . . . 17 19 | 21 . . 24 . . 21 . | 19 . . . . . 16 . | 14 . . . . . . .
            | . . 14 . 17 . 21 . | 24 . . . 21 . . . | 19 . . 16 . . 19 . | 23 . . . . . . .`,
    },
  ],
}];

/** Paints the bare field, with the pen's origin at its centre. */
export function paintWorld(pen: Pen, world: number): void {
  paintShape(pen, SCENERY[world], SHAPE_SIDE);
}

/** Another mode's screen, moved to a world. */
export function inWorld<State, Event>(
  screen: Screen<State, Event>,
  world: number,
): Screen<State, Event> {
  function backdrop(pen: Pen): void {
    pen.translate(SIZE / 2, SIZE / 2);
    paintWorld(pen, world);
  }
  const view = { ...screen.view, ...SURROUNDINGS[world], backdrop, backdropVersion: undefined };
  return { ...screen, view, music: MUSIC[world] };
}
