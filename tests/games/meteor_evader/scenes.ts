/** Builds Meteor Evader states for tests. */

import { createRandom } from "../../../src/engine/random.ts";
import { IDLE } from "../../../src/engine/rules.ts";
import { classic } from "../../../src/games/meteor_evader/rules/classic.ts";
import { createMeteor, type Meteor } from "../../../src/games/meteor_evader/rules/meteor.ts";
import type { Event, State } from "../../../src/games/meteor_evader/rules/state.ts";
import { createWave } from "../../../src/games/meteor_evader/rules/waves.ts";

/** A ship at x, y, with no meteor due for five seconds. */
export function emptySky(x = 380, y = 380): State {
  const state = classic.start(1);
  state.coming.length = 0;
  Object.assign(state.ship, { x, y });
  return state;
}

/** Puts a meteor on the field now. Its speeds are in pixels a tick. */
export function place(state: State, { x, y, size = 20, vx = 0, vy = 0 }): Meteor {
  const course = { x, y, size, from: { x, y }, vx: vx * 16, vy: vy * 16 };
  const meteor = { ...createMeteor(createRandom(1), state.ticks), ...course };
  state.meteors.push(meteor);
  return meteor;
}

/** Holds one input for some ticks, and gives all their events. */
export function hold(state: State, ticks: number, input = IDLE): Event[] {
  return Array.from({ length: ticks }, () => classic.step(state, [input])).flat();
}

/** A state whose ship is too small for anything to hit, to watch the sky for as long as needed. */
export function onlooker(seed: number): State {
  const state = classic.start(seed);
  Object.assign(state.ship, { size: -1000 });
  return state;
}

/** The meteors of one wave, over many seeds. */
export function sample(wave: number, seeds = 200): Meteor[] {
  return Array.from({ length: seeds }, (_, seed) => createWave(createRandom(seed), wave)).flat();
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
