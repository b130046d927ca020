/** The human-like player's thumb: its presses miss their moment, and cannot come in a rush. */

import { PRESS_GAP_MS, pressError, type Skill, ticksOf } from "../../../engine/human.ts";
import type { Random } from "../../../engine/random.ts";
import { IDLE, TICKS_PER_SECOND } from "../../../engine/rules.ts";

const GAP_TICKS = Math.ceil(PRESS_GAP_MS * TICKS_PER_SECOND / 1000);

export interface Thumb {
  /** Makes a press as soon as it can, after any that are still to land. */
  press(press: number): void;
  /** Lets a tick pass, and gives the press that lands in it, or `IDLE`. */
  tick(): number;
  /** Ticks since the last press landed. Below zero while one is still to land. */
  rested(): number;
}

export function createThumb(random: Random, skill: Skill): Thumb {
  const landings = new Map<number, number>();
  let now = 0;
  let lastLanding = -Infinity;
  return {
    press(press) {
      // It aims so that even its earliest press comes after the decision to make it.
      const aim = Math.max(now + ticksOf(skill.errorMs), lastLanding + GAP_TICKS);
      lastLanding = Math.max(aim + pressError(random, skill), lastLanding + GAP_TICKS);
      landings.set(lastLanding, press);
    },
    tick() {
      const press = landings.get(now) ?? IDLE;
      landings.delete(now++);
      return press;
    },
    rested: () => now - lastLanding - 1,
  };
}
