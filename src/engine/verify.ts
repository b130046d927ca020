/** Proves a result by playing its replay. */

import { findMode } from "./modes.ts";
import { playThrough } from "./playback.ts";
import type { Replay } from "./replay.ts";
import type { Game, Outcome } from "./rules.ts";
import type { Run } from "./run.ts";
import { ReplayError } from "./track.ts";

export interface Verdict extends Outcome {
  readonly ticks: number;
}

/** The run after all of a replay's inputs, finished or not. Throws a `ReplayError`. */
export function verifyPartial(games: readonly Game[], replay: Replay): Run {
  const found = findMode(games, replay);
  if (!found) throw new ReplayError(`There is no game ${replay.game}/${replay.mode}.`);
  const { game, mode, entry } = found;
  if (replay.tracks.length !== mode.players) {
    throw new ReplayError(`The mode is for ${mode.players}, but the replay is not.`);
  }
  if (replay.origin.kind === "daily" && mode !== game.modes[0]) {
    throw new ReplayError(`${replay.game}/${replay.mode} has no daily challenge.`);
  }
  return playThrough(entry.revisions, replay);
}

/** The result of a replay that ends exactly where its game does. Else throws a `ReplayError`. */
export function verify(games: readonly Game[], replay: Replay): Verdict {
  const { outcome, ticks } = verifyPartial(games, replay);
  if (!outcome) throw new ReplayError(`The run is unfinished after its ${ticks} ticks.`);
  return { ...outcome, ticks };
}
