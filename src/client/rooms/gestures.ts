/** Works out what a thumb did in a run, by asking the game's own controls. */

import { startPlayback } from "../../engine/playback.ts";
import type { Replay } from "../../engine/replay.ts";
import { inputsOf } from "../../engine/round.ts";
import { IDLE, type Input, type Revisions } from "../../engine/rules.ts";
import { type Controls, type Direction, DIRECTIONS } from "../../stage/commands.ts";

/** What gave one tick's input. */
export interface Gesture {
  readonly swipe?: Direction;
  /** The action's button is down. */
  readonly acts: boolean;
}

const NOTHING: Gesture = { acts: false };

/** The simplest come first. */
const GESTURES: readonly Gesture[] = [undefined, ...DIRECTIONS]
  .flatMap((swipe) => [{ swipe, acts: false }, { swipe, acts: true }]);

function inputFrom(controls: Controls, state: unknown, { swipe, acts }: Gesture): Input {
  const controller = controls.controller(0);
  if (acts) controller.handle({ kind: "press", control: "action" });
  if (swipe) controller.handle({ kind: "swipe", direction: swipe });
  return controller.input(state);
}

/** One for each tick of a game that is steered by swipes. A direction that is held is one swipe. */
export function gesturesOf(controls: Controls, revisions: Revisions, replay: Replay): Gesture[] {
  const { run, step } = startPlayback(revisions, replay);
  let before: Gesture = NOTHING;
  return inputsOf(replay.tracks[0], Infinity).map((input) => {
    const found = input === IDLE
      ? NOTHING
      : GESTURES.find((gesture) => inputFrom(controls, run.state, gesture) === input) ?? NOTHING;
    const held = found.swipe === before.swipe;
    before = found;
    step();
    return held ? { acts: found.acts } : found;
  });
}
