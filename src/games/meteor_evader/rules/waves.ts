/** When the meteors come, and how many. */

import { below, type Random } from "../../../engine/random.ts";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { createMeteor, type Meteor } from "./meteor.ts";

const WAVE_TICKS = 5 * TICKS_PER_SECOND;

/** How long a marker on the edge shows a meteor before it enters. */
export const WARNING_TICKS = 45;

/** Each wave takes this much longer to enter than the last, until it fills its five seconds. */
const SPREAD_TICKS = TICKS_PER_SECOND / 2;

export interface Wave {
  /** From 1. */
  readonly number: number;
  /** Its first tick, and the next wave's. */
  readonly begins: number;
  readonly ends: number;
  /** How many meteors it brings, and how many the next one will. */
  readonly size: number;
  readonly nextSize: number;
}

function waveSize(wave: number): number {
  return wave + 2;
}

/** The figures of the wave with that number. */
export function describeWave(number: number): Wave {
  const ends = number * WAVE_TICKS;
  const begins = ends - WAVE_TICKS;
  return { number, begins, ends, size: waveSize(number), nextSize: waveSize(number + 1) };
}

/**
 * A wave's meteors, in order of entry. Each enters in the first half of a slot of its own, so
 * that no two come at one moment and each is heard.
 */
export function createWave(random: Random, wave: number): Meteor[] {
  const first = (wave - 1) * WAVE_TICKS + 1;
  const count = waveSize(wave);
  const spread = Math.min(wave * SPREAD_TICKS, WAVE_TICKS);
  const leeway = Math.floor(spread / count / 2) + 1;
  const meteors: Meteor[] = [];
  for (let slot = 0; slot < count; slot++) {
    const enters = first + Math.floor(slot * spread / count) + below(random, leeway);
    meteors.push(createMeteor(random, enters));
  }
  return meteors;
}
