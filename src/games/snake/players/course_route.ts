/** The way that the human-like player means to go on a course, and how it finds back to it. */

import type { Course } from "../../../engine/course/course.ts";
import { IDLE } from "../../../engine/rules.ts";
import { playTrack, type Track } from "../../../engine/track.ts";
import { flowUnder, hazard, isCrabWithin, rules } from "../course/rules.ts";
import { copyState, start, type State } from "../course/state.ts";
import { type Cell, choices, type Heading } from "../rules/board.ts";
import { NO_TURN, turn } from "../rules/input.ts";
import { nextHeading } from "../rules/movement.ts";

/** It would rather keep so many cells from a crab. */
export const CRAB_ROOM_CELLS = 0.9;

/** The moves that it thinks through in search of its route, before it gives up. */
const MOST_THOUGHTS = 1500;

/** It rejoins its route only where so many moves of it look safe. */
const SAFE_MOVES = 4;

/** One move, and what is left after it. */
export interface Step {
  readonly heading: Heading;
  readonly cell: Cell;
  /** Whether it ends on a current, which will choose the next. */
  readonly carried: boolean;
  readonly foods: State["foods"];
  readonly opened: State["opened"];
}

/** The move that led to this state. */
export function stepOf(state: State): Step {
  const { snakes: [{ heading, trail }], foods, opened } = state;
  return { heading, cell: trail[0], carried: flowUnder(state) !== NO_TURN, foods, opened };
}

/** The moves of a run. */
export function stepsOf(course: Course, route: Track): Step[] {
  const state = start(course);
  const source = playTrack(route);
  const steps: Step[] = [];
  while (!rules.outcome(state)) {
    rules.step(state, [source.input(state)]);
    if (state.snakes[0].moves > steps.length) steps.push(stepOf(state));
  }
  return steps;
}

/** The state after one more move on this heading with no dash, unless that looks unsafe. */
function walked(from: State, heading: Heading): State | undefined {
  if (hazard(from, heading)) return undefined;
  const state = copyState(from);
  const [snake] = state.snakes;
  let input = heading === nextHeading(snake) ? IDLE : turn(heading);
  for (; snake.moves === from.snakes[0].moves; input = IDLE) {
    rules.step(state, [input]);
    if (snake.crash) return undefined;
  }
  const crowded = isCrabWithin(state, CRAB_ROOM_CELLS) && !state.ending;
  return snake.heading === heading && !crowded ? state : undefined;
}

/** Whether the state is at this step of the route, having left nothing behind. */
function isAt(state: State, { cell, foods, opened }: Step): boolean {
  return cell === state.snakes[0].trail[0] &&
    state.foods.every((food) => foods.some((other) => other.cell === food.cell)) &&
    opened.every((tick, key) => tick === 0 || state.opened[key] > 0);
}

function canGoOn(from: State, steps: readonly Step[]): boolean {
  let state: State | undefined = from;
  for (const { heading } of steps.slice(0, SAFE_MOVES)) {
    if (state?.ending) return true;
    state &&= walked(state, heading);
  }
  return state !== undefined;
}

/** The fewest moves that lead back onto the route, and the rest of it. */
export function rejoin(from: State, route: readonly Step[]): Step[] | undefined {
  const queue = [{ state: from, steps: [] as Step[] }];
  const seen = new Set<string>();
  for (let at = 0; at < Math.min(queue.length, MOST_THOUGHTS); at++) {
    const { state, steps } = queue[at];
    if (state.ending) return steps;
    const joined = route.findLastIndex((step) => isAt(state, step));
    const rest = route.slice(joined + 1);
    if (joined >= 0 && canGoOn(state, rest)) return [...steps, ...rest];
    const [snake] = state.snakes;
    const settled = flowUnder(state) !== NO_TURN || snake.turns.length > 0 && snake.braced === 0;
    for (const heading of settled ? [nextHeading(snake)] : choices(snake.heading)) {
      const next = walked(state, heading);
      if (!next) continue;
      const beat = state.crabs.length > 0 ? steps.length >> 2 : 0;
      const situation = [
        next.snakes[0].trail[0],
        heading,
        next.left,
        beat,
        next.opened.map(Boolean),
      ].join();
      if (!seen.has(situation)) queue.push({ state: next, steps: [...steps, stepOf(next)] });
      seen.add(situation);
    }
  }
  return undefined;
}
