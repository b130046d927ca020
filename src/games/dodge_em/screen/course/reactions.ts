/** Answers a course's events. Those that the other modes have too are answered alike. */

import { palette } from "../../../../engine/palette.ts";
import type { Effects } from "../../../../stage/effects.ts";
import type { Sound } from "../../../../stage/song.ts";
import { BROWN } from "../../colors.ts";
import type { Event } from "../../course/rules.ts";
import { CONE_ORANGE } from "../../course/shapes.ts";
import { BOXES } from "../../rules/roadways.ts";
import { onScreen, SIZE, TILE } from "../layout.ts";
import { reactTo } from "../reactions.ts";
import { C, note, SINE, sounds, TRIANGLE } from "../sounds.ts";

/** Each piece's sound, and the colour and reach of its sparks, in cells. */
const ANSWERS = {
  barred: [note(0.4, C / 3, 0.02, 0.1, TRIANGLE), palette.paper, 0.6],
  spin: [[0.25, 0, 3 * C, 0.02, 0.35, 0.35, TRIANGLE, 1, -1, 0, 0, 0, 0.12, 0.2], "#8d7be8", 1.4],
  jump: [[0.3, 0, C, 0.01, 0.14, 0.16, SINE, 1, 5], palette.mint, 1],
  land: [[0.4, 0, C / 3, 0.005, 0.02, 0.1, SINE, 1, -1, 0, 0, 0, 0, 0.6], palette.paper, 0.9],
  switch: [
    [0.35, 0, 1.5 * C, 0.005, 0.1, 0.1, TRIANGLE, 1, 0, 0, C / 2, 0.06],
    palette.orchid,
    1.4,
  ],
  cone: [[0.5, 0, C, 0.005, 0.03, 0.25, TRIANGLE, 1, -2, 0, 0, 0, 0, 0.3], CONE_ORANGE, 2],
} as const satisfies Record<string, readonly [Sound, string, number]>;

export const allSounds = [
  ...Object.values(sounds),
  ...Object.values(ANSWERS).map(([sound]) => sound),
];

/** See `Screen.react`. */
export function react({ kind, left, ...place }: Event, _state: unknown, effects: Effects): void {
  const { x, y } = onScreen(place);
  switch (kind) {
    case "gift":
      return reactTo({ ...place, kind: "box", picked: BOXES.length - left }, effects);
    case "start":
    case "boost":
    case "swerve":
    case "near-miss":
    case "crash":
    case "cleared":
      return reactTo({ ...place, kind }, effects);
    case "switch":
      effects.ring(x, y, palette.orchid, 5 * TILE);
      break;
    case "cone":
      effects.sound(sounds.crash, { volume: 0.6 });
      effects.burst(x, y, BROWN, 9, 2 * TILE);
      effects.shake(1);
      break;
    case "barred":
    case "land":
      effects.shake(0.2);
  }
  const [sound, color, reach] = ANSWERS[kind];
  effects.sound(sound, { pan: x / SIZE - 0.5 });
  effects.burst(x, y, color, 8, reach * TILE);
  effects.vibrate(kind === "cone" ? 140 : 20);
}
