/** The state that all four modes share, and the events that they report. */

import type { Random } from "../../../engine/random.ts";
import type { Board, Cell, Heading } from "./board.ts";

/** `heads` is one head hitting the other; `rival` is the rest of the other snake. */
export type Crash = "wall" | "obstacle" | "body" | "rival" | "heads";

export type Ending =
  | Crash
  | "both-crashed"
  | "time-up"
  | "won"
  | "vanished"
  | "burst"
  | "too-short"
  | "too-long";

export interface Snake {
  /**
   * Head first. The first `length` cells are the body; the rest are those that the tail left on
   * the last move, from which the picture glides.
   */
  trail: Cell[];
  length: number;
  heading: Heading;
  /** Turns that wait for a move, oldest first. */
  turns: Heading[];
  /** Whether its player has made a first move. */
  ready: boolean;
  /** The ticks that a move takes at normal speed, and how many of them have passed. */
  moveTicks: number;
  progress: number;
  /** Moves left of acceleration or haste. */
  boost: number;
  /** The ticks that it has waited before a move that would crash. */
  braced: number;
  /** Moves left under the shield, then moves until it can be raised again. */
  shield: number;
  recharge: number;
  points: number;
  moves: number;
  /** How many foods it has eaten, and the last few of them, newest first. */
  eaten: number;
  meals: Meal[];
  crash: Crash | null;
}

export interface FoodKind {
  readonly points: number;
  readonly accelerates: boolean;
  /** The first and the last row that it lands in. Without them it lands anywhere. */
  readonly rows?: readonly [first: number, last: number];
}

export interface Meal extends FoodKind {
  /** The snake's count of moves when it ate. */
  readonly move: number;
  /** Whether it was eaten in Entertainment's Penalty State. */
  readonly penalty: boolean;
}

export interface Food extends FoodKind {
  /** `NOWHERE` while there is no free cell for it. */
  cell: Cell;
  /** The tick on which it landed. */
  landed: number;
}

/** Entertainment's clock and accounts. The other modes leave it as it starts. */
export interface Round {
  number: number;
  penalty: boolean;
  /** The moves that have counted in the present state. */
  moves: number;
  /** The points of this round's Scoring State. */
  scored: number;
  /** The foods eaten in this round's Penalty State. */
  shed: number;
}

/** The figures that differ between modes and revisions, and that play or a screen needs. */
export interface Figures {
  /** The ticks that a move takes at the start, and the fewest that it comes down to. */
  readonly firstMoveTicks: number;
  readonly fastestMoveTicks: number;
  /** A move takes one tick fewer for each so many points. With null, points change nothing. */
  readonly pointsPerSpeed: number | null;
  /** How many times as fast acceleration or haste is. Quarters add up exactly in every engine. */
  readonly boostSpeed: number;
  /** How long a snake waits before a move into a wall, an obstacle or itself. */
  readonly graceTicks: number;
  /** The length at which food stops growing a snake, if there is one. */
  readonly fullLength: number | null;
  /** The time limit, if there is one. */
  readonly seconds: number | null;
}

/** What moving and drawing a snake need. A course's state has it too. */
export interface Field {
  readonly figures: Pick<Figures, "boostSpeed">;
  /** It is replaced and never changed, so copies of a state may share it. */
  board: Board;
  readonly snakes: readonly Snake[];
  readonly foods: readonly Food[];
  readonly ending?: string | null;
}

export interface State extends Field {
  readonly figures: Figures;
  readonly random: Random;
  readonly round: Round;
  /** Since every player has moved. */
  ticks: number;
  ending: Ending | null;
}

/** The snake that an event is about, and where its head was then. */
export interface Actor {
  readonly seat: number;
  readonly cell: Cell;
}

/** Each says all that happened. By the time that it is read, the state may have moved on. */
export type Event =
  /** `brace` begins the wait before a crash. `swerve` is a turn taken at the last moment. */
  | Actor & { readonly kind: "ready" | "turn" | "brace" | "swerve" | "crash" }
  | Actor & { readonly kind: "shield" | "shield-hit" | "shield-down" | "recharged" }
  | Actor & { readonly kind: "haste" | "faster" }
  /** The snake entered this one of the board's portals. */
  | Actor & { readonly kind: "portal"; readonly portal: number }
  /** In the Penalty State the food's points are lost. It is the snake's `eaten`th. */
  | Actor & FoodKind & { readonly kind: "eat"; readonly penalty: boolean; readonly eaten: number }
  | Actor & { readonly kind: "bonus"; readonly points: number }
  /** So many seconds are left, or moves in Entertainment's state, where the length may be `safe`. */
  | { readonly kind: "countdown"; readonly left: number; readonly safe?: boolean }
  /** This block of the fence has gone. */
  | { readonly kind: "fence"; readonly cell: Cell }
  /** This state of this round of Entertainment has begun. */
  | { readonly kind: "state-change"; readonly penalty: boolean; readonly round: number }
  /** The cell is that of the first snake's head. */
  | { readonly kind: "end"; readonly ending: Ending; readonly cell: Cell };

/** Where events go. A course's list holds events of its own too. */
export type Report = Pick<Event[], "push">;

/** For an event about this snake. */
export function actor(state: Field, snake: Snake): Actor {
  return { seat: state.snakes.indexOf(snake), cell: snake.trail[0] };
}
