/** What turns time and inputs into states and events. A driver has no DOM, storage or network. */

import type { Setup } from "./replay.ts";
import type { Run } from "./run.ts";

export type Phase = "ready" | "playing" | "paused" | "countdown" | "over";

/** A game's event, and the tick that it ended. An event about one player names their `seat`. */
export interface TickEvent<Event = unknown> {
  readonly tick: number;
  readonly event: Event;
}

/** Hears each event once, with the state after its tick. */
export type Hear<State = unknown, Event = unknown> = (
  happened: TickEvent<Event>,
  state: State,
) => void;

/** One seat's piece as it stood a little earlier. A distant rival is drawn so, and never jumps. */
export interface DelayedSeat<State = unknown> {
  readonly seat: number;
  readonly state: State;
  /** As a scene's `blend`. */
  readonly blend: number;
}

/** What there is to see at one moment. */
export interface Scene<State = unknown> {
  /** The same object for as long as the run lasts, through any rewind. */
  readonly setup: Setup;
  readonly state: State;
  /** How far the present is from the state before the last tick (0) to this one (1). */
  readonly blend: number;
  /** Other runs of the same seed, whose players are drawn see-through. */
  readonly ghosts: readonly State[];
  readonly delayed?: DelayedSeat<State>;
}

/** Local play, a replay, a round in a room and a duel are drivers, under one frame loop. */
export interface Driver<State = unknown, Event = unknown> {
  readonly run: Run<State, Event>;
  /** The game's seats that are played on this device: none, one or all. */
  readonly seats: readonly number[];
  /** Its clock runs on elsewhere, so the frames never rest. */
  readonly live?: boolean;
  phase(): Phase;
  /** The number that a countdown shows now. */
  countdown?(): number | undefined;
  /** Lets time pass. A driver on the server's clock reads that instead of `seconds`. */
  advance(seconds: number, hear: Hear<State, Event>): void;
  scene(): Scene<State>;
  /** Something else has the player's attention, such as another app. The driver may pause. */
  interrupt(): void;
}
