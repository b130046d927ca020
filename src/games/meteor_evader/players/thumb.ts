/** What stands between a simulated pilot's mind and its ship: late sight, and mistimed presses. */

import {
  PRESS_GAP_MS,
  pressError,
  type SkillName,
  SKILLS,
  ticksOf,
} from "../../../engine/human.ts";
import { createRandom } from "../../../engine/random.ts";
import { IDLE, type Input, TICKS_PER_SECOND } from "../../../engine/rules.ts";

/** A pilot makes up its mind five times a second. */
export const DECISION_TICKS = TICKS_PER_SECOND / 5;

const PRESS_GAP_TICKS = Math.ceil(PRESS_GAP_MS * TICKS_PER_SECOND / 1000);

/**
 * Chooses the move that follows those meant so far, which are one for each tick since the first
 * move. The pilot has seen nothing later than the tick `seenAt`.
 */
export type Decide = (meant: readonly Input[], seenAt: number) => Input;

/** Call the result once in each tick, for the move that is held then. */
export function createThumb(seed: number, skill: SkillName, decide: Decide): () => Input {
  // Not the seed itself, or its slips would follow the same numbers as the meteors.
  const random = createRandom(~seed);
  const lateTicks = ticksOf(SKILLS[skill].lateMs);
  /** A move is chosen this long before its moment, so that its press can land early. */
  const leadTicks = ticksOf(SKILLS[skill].errorMs);
  const meant: Input[] = [];
  const presses: { at: number; move: Input }[] = [];
  let lastPressAt = -Infinity;
  let held = IDLE;
  let now = -1;

  function plan(): void {
    const moment = meant.length;
    const move = decide(meant, Math.max(0, moment - lateTicks));
    if (move !== meant.at(-1)) {
      const error = moment === 0 ? 0 : pressError(random, SKILLS[skill]);
      lastPressAt = Math.max(moment + error, lastPressAt + PRESS_GAP_TICKS);
      presses.push({ at: lastPressAt, move });
    }
    for (let tick = 0; tick < DECISION_TICKS; tick++) meant.push(move);
  }

  return () => {
    if (++now + leadTicks >= meant.length) plan();
    if (presses.length > 0 && presses[0].at <= now) held = presses.shift()!.move;
    return held;
  };
}
