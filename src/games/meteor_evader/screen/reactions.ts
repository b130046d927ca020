/** How the game answers the player: sound, motion and vibration, and the music's pace. */

import type { Effects } from "../../../stage/effects.ts";
import { FIRES, HULL, JET } from "../colors.ts";
import { centreOf, FIELD_PIXELS, type Point } from "../rules/field.ts";
import { LARGEST_PIXELS, SMALLEST_PIXELS } from "../rules/meteor.ts";
import type { Event, MeteorSighting, State } from "../rules/state.ts";
import { CRUNCH, NEAR_MISS, SPAWN, SPAWN_NOTES, THUD, WAVE } from "./sounds.ts";
import { contact } from "./view.ts";
import { say } from "./words.ts";

/** Up to this many meteors in a wave, each spawn is at full volume. */
const LOUD_SPAWNS = 6;

/** The music gains this share of its pace with each wave, up to `TOP_TEMPO`. */
const TEMPO_A_WAVE = .025;
const TOP_TEMPO = 1.7;

export function panOf({ x }: Point): number {
  return (x / FIELD_PIXELS - .5) * 1.4;
}

/** The ship's end, against something of this colour. */
export function explode({ x, y }: Point, color: string, effects: Effects): void {
  effects.sound(CRUNCH);
  effects.sound(THUD);
  effects.burst(x, y, color, 10, 220);
  effects.burst(x, y, JET, 6, 170);
  effects.ring(x, y, HULL, 170);
  effects.shake(1);
  effects.vibrate(90, 40, 160);
}

/** The more spawns a wave has, the softer each is, so that their sum stays as loud. */
function soundSpawn(meteor: MeteorSighting, waveSize: number, effects: Effects): void {
  const bulk = (meteor.size - SMALLEST_PIXELS) / (LARGEST_PIXELS - SMALLEST_PIXELS);
  effects.sound(SPAWN, {
    pitch: SPAWN_NOTES[Math.round(bulk * (SPAWN_NOTES.length - 1))],
    volume: Math.min(1, Math.sqrt(LOUD_SPAWNS / waveSize)),
    pan: panOf(centreOf(meteor)),
  });
}

/** In play nothing here covers the field: a banner or a shake could hide the meteor that kills. */
export function react(event: Event, _state: State, effects: Effects): void {
  switch (event.kind) {
    case "wave": {
      const { x, y } = centreOf(event.ship);
      effects.sound(WAVE);
      effects.ring(x, y, JET, 70);
      effects.vibrate(8);
      break;
    }
    case "spawn":
      soundSpawn(event.meteor, event.waveSize, effects);
      break;
    case "near-miss": {
      const { x, y } = contact(event.ship, event.meteor);
      effects.sound(NEAR_MISS, { pan: panOf(centreOf(event.ship)) });
      effects.burst(x, y, HULL, 5, 36);
      effects.pop(x, y, say.nearMiss(), HULL);
      effects.vibrate(15);
      break;
    }
    case "crash":
      explode(contact(event.ship, event.meteor), FIRES[event.meteor.color], effects);
  }
}

export function tempo({ wave }: State): number {
  return Math.min(TOP_TEMPO, 1 + (wave.number - 1) * TEMPO_A_WAVE);
}
