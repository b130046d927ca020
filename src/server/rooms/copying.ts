/** Tells a run that was copied from a rival's, whose inputs anyone in the room can follow. */

import { type Input, MAX_INPUT, TICKS_PER_SECOND } from "../../engine/rules.ts";

/** Two people may make a few of the same presses in the same sixtieth of a second, but not this many. */
const MATCHES = 6;
/** A press that reaches the server this long after its step is late. */
const LATE_STEPS = TICKS_PER_SECOND;

/** Each change of a run's input, by its tick and input, with the step at which the server heard it. */
export type Presses = Map<number, { readonly heardAt: number; readonly late: boolean }>;

/** `step` is the round's, and `tick` the run's, which leaves out its waits. */
export function notePress(
  presses: Presses,
  { tick, step, input }: { tick: number; step: number; input: Input },
  heardAt: number,
): void {
  presses.set(tick * (MAX_INPUT + 1) + input, { heardAt, late: heardAt - step > LATE_STEPS });
}

/** Whether half of the shorter run's presses are the rival's own, and came late and after theirs. */
export function copies(own: Presses, rival: Presses): boolean {
  let matches = 0;
  for (const [press, { heardAt, late }] of own) {
    if (late && heardAt > (rival.get(press)?.heardAt ?? Infinity)) matches++;
  }
  return matches >= Math.max(MATCHES, Math.min(own.size, rival.size) / 2);
}
