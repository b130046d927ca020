/** How a course answers the player: sound, motion and vibration. */

import type { Effects } from "../../../../stage/effects.ts";
import { HULL, JET } from "../../colors.ts";
import type { HazardKind } from "../../course/hazards.ts";
import { GATE_COLORS, GOLD, METEOR_COLORS, MOON_COLOR } from "../../course/shapes.ts";
import type { Event, State } from "../../course/state.ts";
import { explode, panOf } from "../reactions.ts";
import { CRUNCH, NEAR_MISS, SPAWN, THUD } from "../sounds.ts";
import { CHIME, FANFARE, PULL, PUSH, STAR_NOTES, ZAP } from "./sounds.ts";
import { nearestPoint } from "./view.ts";

export const sounds = [CHIME, SPAWN, ZAP, NEAR_MISS, CRUNCH, THUD, PULL, PUSH, FANFARE];

/** The colour of its sparks, and the pitch at which it whistles past. */
const HAZARDS: Readonly<Record<HazardKind, { color: string; pitch: number }>> = {
  rock: { color: HULL, pitch: -12 },
  moon: { color: MOON_COLOR, pitch: -5 },
  meteor: { color: METEOR_COLORS[0], pitch: 0 },
  gate: { color: GATE_COLORS[0], pitch: 7 },
};

export function react(event: Event, _state: State, effects: Effects): void {
  switch (event.kind) {
    case "star": {
      const { star, taken, lit } = event;
      effects.sound(CHIME, {
        pitch: STAR_NOTES[(taken - 1) % STAR_NOTES.length],
        pan: panOf(star),
      });
      effects.burst(star.x, star.y, GOLD, 6, 70);
      for (const { x, y } of lit.slice(0, 4)) effects.ring(x, y, GOLD, 90);
      effects.vibrate(10);
      break;
    }
    case "gates":
      effects.sound(ZAP, { pitch: event.beat * 7 });
      break;
    case "launch":
      effects.sound(SPAWN, { pitch: -5, volume: .7, pan: panOf(event.from[0]) });
      break;
    case "well":
      effects.sound(event.well.pull > 0 ? PULL : PUSH, { pan: panOf(event.well) });
      break;
    case "near-miss": {
      const { color, pitch } = HAZARDS[event.hazard.kind];
      const at = nearestPoint(event.ship, event.hazard);
      effects.sound(NEAR_MISS, { pitch, volume: .6, pan: panOf(at) });
      effects.burst(at.x, at.y, color, 3, 30);
      break;
    }
    case "crash":
      explode(nearestPoint(event.ship, event.hazard), HAZARDS[event.hazard.kind].color, effects);
      break;
    case "cleared":
      effects.sound(FANFARE);
      effects.burst(event.ship.x, event.ship.y, GOLD, 18, 260);
      effects.ring(event.ship.x, event.ship.y, JET, 240);
      effects.vibrate(30, 40, 30);
  }
}
