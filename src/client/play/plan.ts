/** What is to be played: where the seed comes from, and against whom. */

import type { Human, SkillName } from "../../engine/human.ts";
import type { Replay, Setup } from "../../engine/replay.ts";
import type { SavedRival } from "../data/saved_runs.ts";
import type { LoadedMode } from "../game/loaded_mode.ts";

/** A run whose ghost is raced. */
export interface Rival extends Omit<SavedRival, "replay"> {
  readonly replay: Replay;
  readonly score: number;
  readonly ticks: number;
}

export interface Plan extends LoadedMode {
  /** Where a saved run of this plan is continued. */
  readonly address: string;
  readonly rival?: Rival;
  /** Plays the second seat of a two-player mode. */
  readonly house?: { readonly skill: SkillName; readonly human: Human };
  /** `from` is a finished run, to be taken up again shortly before its end. */
  readonly practice?: { readonly from?: Replay };
  /** An earlier day whose unfinished challenge the player has asked to go on with. */
  readonly lateDay?: string;
  /** The next run's. */
  setup(): Setup;
}
