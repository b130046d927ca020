/** Answers a course's events with sound, motion and vibration. */

import { palette } from "../../../../engine/palette.ts";
import type { Effects } from "../../../../stage/effects.ts";
import { GREEN, RED, WHITE } from "../../colors.ts";
import { KEY_COLORS, WOOD } from "../../course/piece_shapes.ts";
import type { Event, State } from "../../course/state.ts";
import { FIELD } from "../../shapes.ts";
import { CELL, pointOf, toField } from "../pen.ts";
import { react as reactAsUsual, reactToMeal } from "../reactions.ts";
import { C3, C4, C5, leap, note, SINE, sounds, TRIANGLE } from "../sounds.ts";

const own = {
  ride: note(0.14, C4, 0.07, SINE, 5),
  crack: note(0.25, C4, 0.04, TRIANGLE, -4, 0, 0, 0, 0, 2),
  fall: note(0.16, C4, 0.16, SINE, -5),
  key: leap(0.4, 1.5 * C5, 2 * C5, 0.3),
  gate: note(0.14, C3, 0.3, TRIANGLE, 1, 0, 0, 0, 0.05, 0.8),
  snap: note(0.22, 2 * C5, 0.03, TRIANGLE, 0, 0, -C4, 0.03, 0, 1),
};

export const courseSounds = [...Object.values(sounds), ...Object.values(own)];

export function react(event: Event, state: State, effects: Effects): void {
  if (!("cell" in event)) return;
  const [x, y] = toField(state.board, pointOf(state.board, event.cell));
  const pan = x / FIELD - 0.5;
  switch (event.kind) {
    case "dash":
      effects.ring(x, y, WHITE, 2 * CELL);
      return effects.sound(sounds.rush, { volume: 0.6 });
    case "ride":
      effects.burst(x, y, palette.sky, 2, 1.5 * CELL);
      return effects.sound(own.ride, { pan, pitch: Math.round(8 * (event.speed - 1)) });
    case "crack":
      effects.sound(own.crack, { pan });
      return effects.vibrate(6);
    case "fall":
      effects.burst(x, y, WOOD, 3, 1.2 * CELL);
      return effects.sound(own.fall, { pan });
    case "dodge":
      return effects.sound(own.snap, { pan });
    case "key":
      effects.burst(x, y, KEY_COLORS[event.key], 10, 2 * CELL);
      effects.sound(own.key, { pan });
      effects.sound(own.gate);
      return effects.vibrate(15, 30, 15);
    case "gate":
      return effects.ring(x, y, KEY_COLORS[event.key], 2 * CELL);
    case "cleared":
      effects.burst(x, y, palette.sun, 24, 5 * CELL);
      effects.sound(sounds.fanfare);
      return effects.vibrate(30, 50, 30, 50, 60);
    case "lost":
      if (event.crash === "crab") effects.sound(own.snap, { pan, volume: 2 });
      effects.burst(x, y, event.crash === "crab" ? RED[0] : GREEN[0], 18, 3.5 * CELL);
      effects.sound(sounds.crash);
      effects.shake(1);
      return effects.vibrate(120);
    case "eat":
      return reactToMeal(!event.accelerates, event, state, effects);
    default:
      return reactAsUsual(false, event, state, effects);
  }
}
