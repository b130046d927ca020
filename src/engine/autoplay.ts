/** Lets a game's own program play it to the end, through the same inputs as a person. */

import type { Origin } from "./replay.ts";
import { type Game, TICKS_PER_SECOND } from "./rules.ts";
import { advance, type Run, startRun } from "./run.ts";

/** A program that makes no first move in this time never will. */
const PATIENCE_TICKS = 10 * TICKS_PER_SECOND;

/** A finished run of the mode's newest revision. */
export function autoplay<State, Event>(
  game: Game<State, Event>,
  mode: string,
  seed: number,
  origin: Origin = { kind: "fresh" },
): Run<State, Event> {
  const about = game.about.modes.find(({ id }) => id === mode);
  if (!about) throw new Error(`${game.about.id} has no mode ${mode}.`);
  const revision = game.revisions[mode].length;
  const setup = { game: game.about.id, mode, revision, seed, origin };
  const run = startRun(game.revisions, setup, about.players);
  const sources = run.tracks.map((_, seat) => game.autoplay(mode, seat, seed));
  let waited = 0;
  while (!run.outcome) {
    waited = advance(run, sources.map((source) => source.input(run.state))) ? 0 : waited + 1;
    if (waited > PATIENCE_TICKS) throw new Error(`Autoplay makes no move at tick ${run.ticks}.`);
  }
  return run;
}
