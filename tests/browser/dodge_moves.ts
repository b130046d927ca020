/** Dodge 'Em's inputs as fingers: one swipes, and a second holds the speed button. */

import { FAST, PRESS, pressOf } from "../../src/games/dodge_em/rules/input.ts";

export const DODGE = "/play/dodge-em/classic";

/** For `tab.follow`. */
export function byTouch({ fingers }) {
  return async (input, before) => {
    if (input >= FAST && before < FAST) await fingers.down(await fingers.centreOf(".action"), 1);
    if (input < FAST && before >= FAST) await fingers.up(1);
    const direction = Object.keys(PRESS).find((name) => PRESS[name] === pressOf(input));
    if (direction) await fingers.swipe(direction);
  };
}
