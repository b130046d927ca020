/** How the house drives: a move at a time, with a thumb's pause between presses, never bracing. */

import type { Course } from "../../../engine/course/course.ts";
import { PRESS_GAP_MS } from "../../../engine/human.ts";
import { IDLE, type Input, TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { append, type Track } from "../../../engine/track.ts";
import type { Heading } from "../rules/board.ts";
import { ACTION, NO_TURN, turn } from "../rules/input.ts";
import { flowUnder, rules } from "./rules.ts";
import { start, type State } from "./state.ts";

export const GAP_TICKS = Math.ceil(PRESS_GAP_MS * TICKS_PER_SECOND / 1000);

/** The house makes so many moves before it dashes, so a quicker thumb can gain on it. */
const WARM_UP_MOVES = 3;

/** What the house does during one move: nothing, a turn, or `ACTION` to switch the dash on or off. */
export type Press = Input;

export interface Drive {
  readonly state: State;
  /** The tick of the last press. */
  pressed: number;
}

export function startDrive(course: Course): Drive {
  return { state: start(course), pressed: -GAP_TICKS };
}

/** Whether the house would switch the dash on, if it had no turn to make. */
export function wantsDash({ dashing, snakes: [snake] }: State): boolean {
  return !dashing && snake.moves >= WARM_UP_MOVES;
}

/**
 * Plays up to the next move, with the press as early as it may come, and says whether that went
 * well. `onTick` hears each input once it has been played.
 */
export function driveMove(drive: Drive, press: Press, onTick?: (input: Input) => void): boolean {
  const { state } = drive;
  const [snake] = state.snakes;
  const { moves } = snake;
  while (snake.moves === moves && snake.braced === 0 && !state.ending) {
    let input = state.dashing ? ACTION : IDLE;
    if (press !== IDLE && state.ticks >= drive.pressed + GAP_TICKS) {
      input ^= press;
      drive.pressed = state.ticks;
      press = IDLE;
    }
    rules.step(state, [input]);
    onTick?.(input);
  }
  return press === IDLE && snake.braced === 0 && !snake.crash;
}

/** The house's run along these headings, one for each move. `watch` sees the state after each tick. */
export function driveAlong(
  course: Course,
  headings: readonly Heading[],
  watch?: (state: State) => void,
): Track {
  const drive = startDrive(course);
  const { state } = drive;
  const track: Track = [];
  for (const heading of headings) {
    const steers = heading !== state.snakes[0].heading && flowUnder(state) === NO_TURN;
    const straight = wantsDash(state) ? ACTION : IDLE;
    driveMove(drive, steers || state.ticks === 0 ? turn(heading) : straight, (input) => {
      append(track, input, 1);
      watch?.(state);
    });
  }
  return track;
}
