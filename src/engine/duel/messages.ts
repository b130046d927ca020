/**
 * What a duel's referee and its clients say to each other, in order, over a reliable connection.
 *
 * A duel's time passes in steps, 60 a second. A step is a tick of the run, unless the game waits
 * for a move then. Times are milliseconds on the referee's clock, but for a ping's `at`.
 */

import type { Input } from "../rules.ts";
import { TICKS_PER_SECOND } from "../ticks.ts";
import type { Track } from "../track.ts";

export const STEP_MS = 1000 / TICKS_PER_SECOND;

export const SEATS: readonly number[] = [0, 1];

/** A player's input for one step. With `hold` it also stands for later steps that have no press. */
export interface Press {
  readonly step: number;
  readonly input: Input;
  readonly hold: boolean;
}

export type ToReferee =
  | ({ readonly kind: "press" } & Press)
  /** Shows that the player is there, and measures the way to the referee. */
  | { readonly kind: "ping"; readonly at: number }
  /** Asks for the whole log. `mismatch` is a step at which the client's state was another. */
  | { readonly kind: "sync"; readonly mismatch?: number };

export interface DuelResult {
  /** A seat, or null for a tie. */
  readonly winner: number | null;
  readonly scores: readonly number[];
  /** The game was not played to its end, so its replay is unfinished. */
  readonly forfeit: boolean;
}

/** A player for whom the duel stands still. */
export interface Absence {
  readonly seat: number;
  /** When they lose, unless they are back. */
  readonly until: number;
}

export interface DuelStatus {
  /** Step `n` closes at `zeroAt + (n + 1) * STEP_MS`. Each wait moves it. */
  readonly zeroAt: number;
  /** When the latest countdown ends. */
  readonly startsAt: number;
  readonly absent: readonly Absence[];
  /** By seat: how many more times the duel will wait for them. */
  readonly waitsLeft: readonly number[];
  readonly result?: DuelResult;
}

/** Steps that the referee has closed. They never change. */
export interface ClosedSteps {
  readonly from: number;
  /** By seat. */
  readonly inputs: readonly Track[];
  /** By seat: the input of a later step that has no press. */
  readonly held: readonly Input[];
  /** By seat: the `step` of the last press that has had its turn, or -1. */
  readonly taken: readonly number[];
  /** Of the state after these steps; about once a second. */
  readonly hash?: number;
}

export type FromReferee =
  | ({ readonly kind: "steps" } & ClosedSteps)
  | { readonly kind: "status"; readonly status: DuelStatus }
  | { readonly kind: "pong"; readonly at: number; readonly now: number }
  | {
    readonly kind: "sync";
    readonly now: number;
    readonly status: DuelStatus;
    readonly steps: ClosedSteps;
  };

/** A 32-bit FNV-1a hash, by which a client checks that its state is the referee's. */
export function hashState(state: unknown): number {
  const text = JSON.stringify(state);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}
