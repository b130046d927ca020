/** Someone else's run in a round, played from their inputs a moment behind. */

import type { Hear } from "../engine/driver.ts";
import { isFinished, playStep, type RoundRun, startRoundRun } from "../engine/round.ts";
import { type Revisions, TICKS_PER_SECOND } from "../engine/rules.ts";
import type { RoundInputs } from "./round_inputs.ts";

/** Inputs come in batches. With no more than this in hand, the run goes at its own speed. */
const BUFFER_STEPS = 20;
/** Up to this far behind, it goes faster. Beyond, it skips ahead unseen and unheard. */
const MAX_BACKLOG_STEPS = 2 * TICKS_PER_SECOND;
/** Skipping ahead is spread over frames, so that the player's own game never stutters. */
const MAX_SKIP_STEPS = 400;

/** It stands still when its inputs run out, and catches up when more come. */
export interface FollowedRun<State, Event> {
  readonly played: RoundRun<State, Event>;
  advance(seconds: number, hear?: Hear<State, Event>): void;
  /** Whether it has begun, and is near the present. */
  isCurrent(): boolean;
  blend(): number;
}

/** The seat's inputs are asked for as long as `advance` is called. */
export function followRun<State, Event>(
  inputs: RoundInputs,
  revisions: Revisions<State, Event>,
  seat: number,
): FollowedRun<State, Event> {
  const played = startRoundRun(revisions, inputs.round.setup);
  /** In steps, with their fraction. */
  let position = 0;
  let skipping = false;

  return {
    played,
    advance(seconds, hear) {
      if (isFinished(played)) return;
      const log = inputs.read(seat);
      const backlog = log.length - position;
      skipping = backlog > (skipping ? 2 * BUFFER_STEPS : MAX_BACKLOG_STEPS);
      if (skipping) {
        position += Math.min(backlog - BUFFER_STEPS, MAX_SKIP_STEPS);
      } else {
        const speed = 1 + Math.max(0, backlog - BUFFER_STEPS) / TICKS_PER_SECOND;
        position = Math.min(position + seconds * TICKS_PER_SECOND * speed, log.length);
      }
      while (played.steps < position && !isFinished(played)) {
        const events = playStep(played, log.inputs[played.steps]);
        if (skipping || !hear) continue;
        const { run } = played;
        for (const event of events) hear({ tick: run.ticks, event }, run.state);
      }
    },
    isCurrent: () => played.steps > 0 && !skipping,
    blend: () => played.run.outcome || played.waited > 0 ? 1 : 1 - (played.steps - position),
  };
}
