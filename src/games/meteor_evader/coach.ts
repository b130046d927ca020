/** Teaches the game in its first seconds: how to fly, when to dodge, and what a marker means. */

import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Tip } from "../../stage/cartridge.ts";
import type { Direction, Words } from "../../stage/commands.ts";
import { FIELD_PIXELS, gap, SHIP_PIXELS } from "./rules/field.ts";
import { fly, type Meteor } from "./rules/meteor.ts";
import { isWaiting, type State } from "./rules/state.ts";
import { WARNING_TICKS, WAVE_TICKS } from "./rules/waves.ts";

/** Long enough to read a tip and act on it. */
const READING_TICKS = 1.5 * TICKS_PER_SECOND;

/** Dodges are called out for this long; after that the eyes belong on the field. */
const LESSON_TICKS = 3 * WAVE_TICKS;

/** A dodge toward a wall nearer than this would not get clear. */
const ROOM_PIXELS = 100;

/** The first meteor to hit the ship if it stays put, placed where it would. */
function threat({ meteors, ship, ticks }: State): Meteor | undefined {
  const copies = meteors.map((meteor) => ({ ...meteor }));
  for (let ahead = 1; ahead <= READING_TICKS; ahead++) {
    for (const meteor of copies) {
      fly(meteor, ticks + ahead);
      if (gap(ship, meteor) < 0) return meteor;
    }
  }
}

/** Across the meteor's course, to the side that the ship is already on, if there is room. */
function escape({ ship }: State, { x, y, size, vx, vy }: Meteor): Direction {
  const dx = ship.x - x + (SHIP_PIXELS - size) / 2;
  const dy = ship.y - y + (SHIP_PIXELS - size) / 2;
  const falling = Math.abs(vy) > Math.abs(vx);
  const offset = falling ? dx - dy * vx / vy : dy - dx * vy / vx;
  const at = falling ? ship.x : ship.y;
  const forth = at < ROOM_PIXELS || (offset > 0 && at < FIELD_PIXELS - SHIP_PIXELS - ROOM_PIXELS);
  return falling ? (forth ? "right" : "left") : (forth ? "down" : "up");
}

export function coach(state: State, words: Words, novice: boolean): Tip | undefined {
  const touch = words.device === "touch";
  if (isWaiting(state)) return { text: `${words.steer}${touch ? " anywhere" : ""} to start` };
  if (!novice || state.hit || state.ticks >= LESSON_TICKS) return undefined;
  const meteor = threat(state);
  if (meteor) {
    const direction = escape(state, meteor);
    return { text: `${touch ? `Drag ${direction}` : words.go(direction)} to dodge`, direction };
  }
  const sinceMarkers = state.ticks - (WAVE_TICKS - WARNING_TICKS);
  if (sinceMarkers < 0) {
    return { text: touch ? "The ship copies your finger's moves" : "Keep clear of the meteors" };
  }
  if (sinceMarkers < 2 * READING_TICKS) return { text: "Edge marks warn of new meteors" };
}
