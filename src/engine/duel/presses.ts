/** Turns presses into one input a step. The referee decides by this, and a client predicts by it. */

import type { Input } from "../rules.ts";
import type { Press } from "./messages.ts";

/** One player's presses that have not had their turn. */
export interface PressQueue {
  /** Oldest first. */
  readonly presses: Press[];
  held: Input;
  /** The `step` of the last press that has had its turn, or -1. */
  taken: number;
}

/** The input of the next step. A press that came too late for its own step takes this one. */
export function takeInput(queue: PressQueue, step: number): Input {
  const press = queue.presses.at(0);
  if (!press || press.step > step) return queue.held;
  queue.presses.shift();
  queue.taken = press.step;
  if (press.hold) queue.held = press.input;
  return press.input;
}
