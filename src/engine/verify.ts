/** Proves a result by playing its replay. */

import { playThrough } from "./playback.ts";
import type { Replay } from "./replay.ts";
import type { Game, Outcome } from "./rules.ts";
import { ReplayError } from "./track.ts";

export interface Verdict extends Outcome {
  readonly ticks: number;
}

/** The result of a replay that ends exactly where its game does. Else throws a `ReplayError`. */
export function verify(games: readonly Game[], replay: Replay): Verdict {
  const game = games.find(({ about }) => about.id === replay.game);
  const mode = game?.about.modes.find(({ id }) => id === replay.mode);
  if (!game || !mode) throw new ReplayError(`There is no game ${replay.game}/${replay.mode}.`);
  if (replay.tracks.length !== mode.players) {
    throw new ReplayError(`The mode is for ${mode.players}, but the replay is not.`);
  }
  if (replay.origin.kind === "daily" && mode !== game.about.modes[0]) {
    throw new ReplayError(`${replay.game}/${replay.mode} has no daily challenge.`);
  }
  const { outcome, ticks } = playThrough(game.revisions, replay);
  if (!outcome) throw new ReplayError(`The run is unfinished after its ${ticks} ticks.`);
  return { ...outcome, ticks };
}
