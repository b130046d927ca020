/** One run as it is played on this device: who sits where, and what it began from. */

import type { LocalDriver } from "../../engine/local_driver.ts";
import type { Medal } from "../../engine/medals.ts";
import type { Playback } from "../../engine/playback.ts";
import type { Run } from "../../engine/run.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import type { Controller } from "../../stage/commands.ts";
import type { Player } from "../data/players.ts";
import type { Score } from "../data/scores.ts";
import type { Plan, Rival } from "./plan.ts";

export interface Finish {
  readonly replay: string;
  /** Absent in a mode with no board. */
  readonly score?: Score;
  /** It beat an earlier run of the player's. A first run beats nothing. */
  readonly newBest?: boolean;
  /** A better medal than the player had in this mode. */
  readonly newMedal?: Medal;
}

export interface Match {
  readonly plan: Plan;
  readonly player: Player;
  readonly run: Run;
  readonly driver: LocalDriver;
  /** One for each person at this device. */
  readonly controllers: readonly Controller[];
  /** The plan's, if it had the same start as this run. */
  readonly rival?: Rival;
  readonly ghost?: Playback;
  /** The player's best run of any origin, this one aside. */
  best?: Score;
  readonly novice: boolean;
  /** Practice only: the run before its first tick, and the level that it began at. */
  readonly practice?: { readonly first: Snapshot; readonly level: number };
  /** Set once a run that counts is over. */
  finish?: Finish;
}
