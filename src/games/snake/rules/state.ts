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
  /** Moves left at double speed. */
  boost: number;
  /** Moves left under the shield, then moves until it can be raised again. */
  shield: number;
  recharge: number;
  points: number;
  moves: number;
  crash: Crash | null;
}

export interface FoodKind {
  readonly points: number;
  readonly accelerates: boolean;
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

export interface State {
  readonly random: Random;
  readonly board: Board;
  readonly snakes: readonly Snake[];
  readonly foods: readonly Food[];
  readonly round: Round;
  /** Since every player has moved. */
  ticks: number;
  ending: Ending | null;
}

export type Event =
  /** `swerve` is a turn taken at the last moment before a crash. */
  | { readonly kind: "ready" | "turn" | "swerve" | "portal" | "crash"; readonly snake: Snake }
  | { readonly kind: "shield" | "shield-hit" | "shield-down" | "recharged"; readonly snake: Snake }
  | { readonly kind: "haste" | "faster"; readonly snake: Snake }
  /** The points are negative in the Penalty State. */
  | { readonly kind: "eat"; readonly snake: Snake; readonly food: Food; readonly points: number }
  | { readonly kind: "bonus"; readonly points: number }
  /** So many seconds are left on the clock, or moves in Entertainment's state. */
  | { readonly kind: "countdown"; readonly left: number }
  | { readonly kind: "state-change" | "end" };
