/** A try of a course as it stands, and the events that it reports. */

import type { Course } from "../../../engine/course/course.ts";
import type { CLEARED, CourseState } from "../../../engine/course/rules.ts";
import { type Cell, columnOf, DX, DY, rowOf } from "../rules/board.ts";
import { newSnake } from "../rules/movement.ts";
import type { Actor, Event as ClassicEvent, Field, Food, Snake } from "../rules/state.ts";
import { type Crab, crabAt, type Position } from "./crabs.ts";
import { boardOf, bodyFrom, cellsWith, tilesOf } from "./ground.ts";
import { BLUE_FRUIT, CRABS, FRUIT, KEYS, START } from "./letters.ts";

/** The ticks that a move takes without a dash. */
export const MOVE_TICKS = 14;

/** `current` is one that flows against the snake. */
export type Crash = "wall" | "obstacle" | "body" | "gate" | "hole" | "current" | "crab";

export interface State extends Field, CourseState {
  /** `boostSpeed` is the snake's speed now, as a multiple of its usual one. */
  readonly figures: { boostSpeed: number };
  readonly snakes: readonly [Snake];
  foods: readonly Food[];
  /** The drawing's letters, less the fruit, keys and gates that have gone, and with holes for planks. */
  tiles: string;
  readonly crabs: readonly Crab[];
  dashing: boolean;
  /** The moves that are left of a blue fruit's rush. */
  rush: number;
  /** For each kind of key, the tick on which it was taken, or 0. */
  opened: readonly number[];
  ending?: Crash | typeof CLEARED;
}

export type Event =
  | ClassicEvent
  /** `dodge` is a crab that just missed. A plank cracks under the head, and falls behind the tail. */
  | Actor & { readonly kind: "dash" | "dodge" | "crack" | "fall" | "cleared" }
  /** The head is on a current, at this multiple of its usual speed. */
  | Actor & { readonly kind: "ride"; readonly speed: number }
  | Actor & { readonly kind: "key"; readonly key: number }
  | { readonly kind: "gate"; readonly cell: Cell; readonly key: number }
  | Actor & { readonly kind: "lost"; readonly crash: Crash };

export function start(course: Course): State {
  const tiles = tilesOf(course);
  const board = boardOf(course);
  const [head] = cellsWith(tiles, START);
  const trail = bodyFrom(course, head);
  const foods = cellsWith(tiles, FRUIT + BLUE_FRUIT).map((cell) => (
    { cell, points: 1, accelerates: tiles[cell] === BLUE_FRUIT, landed: 0 }
  ));
  const snake = {
    ...newSnake(board, head, START.indexOf(tiles[head])),
    trail,
    length: trail.length,
    moveTicks: MOVE_TICKS,
    // It makes its first move on the first tick.
    progress: MOVE_TICKS - 1,
  };
  return {
    figures: { boostSpeed: 1 },
    board,
    snakes: [snake],
    foods,
    tiles,
    crabs: cellsWith(tiles, CRABS).map((cell) => crabAt(board, tiles, cell, tiles[cell])),
    dashing: false,
    rush: 0,
    opened: [...KEYS].map(() => 0),
    ticks: 0,
    left: foods.length,
  };
}

/** A copy to play on. It shares whatever the rules replace and never change. */
export function copyState(state: State): State {
  const [snake] = state.snakes;
  return {
    ...state,
    figures: { ...state.figures },
    snakes: [{ ...snake, trail: snake.trail.slice(), turns: snake.turns.slice() }],
  };
}

/** Where the head is drawn: on its way to the cell that the rules have moved it to. */
export function headPosition({ board, snakes: [snake] }: State): Position {
  const { trail: [head], heading, progress, moves } = snake;
  const behind = moves === 0 ? 0 : Math.max(0, 1 - progress / MOVE_TICKS);
  return {
    x: columnOf(board, head) - DX[heading] * behind,
    y: rowOf(board, head) - DY[heading] * behind,
  };
}
