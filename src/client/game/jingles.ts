/** The arcade's own sounds and cheers, the same in every game. */

import { palette } from "../../engine/palette.ts";
import type { Effects } from "../../stage/effects.ts";
import type { Sound } from "../../stage/song.ts";

/** A run's last scene shows alone this long, before the result and any cheer. */
export const REVEAL_MS = 700;

export const COUNT: Sound = [0.6, 0, 523, 0.005, 0.04, 0.1, 1];

/** For a goal that is passed in play: two quick notes, which drown nothing out. */
export const PASSED: Sound = [0.6, 0, 784, 0.005, 0.08, 0.2, 1, 1, 0, 0, 262, 0.08];

/** Rises in three steps. */
const FANFARE: Sound = [0.8, 0, 523, 0.01, 0.3, 0.35, 1, 1, 0, 0, 131, 0.1, 0.32];

/** For a new best or medal, on a field of this side. */
export function cheer(effects: Effects, size: number): void {
  effects.sound(FANFARE);
  effects.vibrate(30, 60, 30, 60, 90);
  [palette.sun, palette.mint, palette.orchid].forEach((color, index) =>
    effects.burst(size * (index + 1) / 4, size * (index === 1 ? 0.3 : 0.45), color, 12, size / 4)
  );
}
