/** Lets programs play a game to the end, through the same inputs as a person. */

import type { Human, SkillName } from "./human.ts";
import { findMode } from "./modes.ts";
import type { Origin, Setup } from "./replay.ts";
import type { Game, InputSource, Revisions } from "./rules.ts";
import { advance, type Run, startRun } from "./run.ts";
import { TICKS_PER_SECOND } from "./ticks.ts";

/** A program that makes no first move in this time never will. */
const PATIENCE_TICKS = 10 * TICKS_PER_SECOND;

/** A finished run, with one source of inputs in each seat. */
export function playOut<State, Event>(
  revisions: Revisions<State, Event>,
  setup: Setup,
  sources: readonly InputSource<State>[],
): Run<State, Event> {
  const run = startRun(revisions, setup, sources.length);
  let waited = 0;
  while (!run.outcome) {
    waited = advance(run, sources.map((source) => source.input(run.state))) ? 0 : waited + 1;
    if (waited > PATIENCE_TICKS) throw new Error(`Autoplay makes no move at tick ${run.ticks}.`);
  }
  return run;
}

/** A finished run by the game's own program, on the newest revision unless another is named. */
export function autoplay<State, Event>(
  game: Game<State, Event>,
  mode: string,
  seed: number,
  origin: Origin = { kind: "fresh" },
  revision?: number,
): Run<State, Event> {
  const found = findMode([game], { game: game.about.id, mode });
  if (!found) throw new Error(`${game.about.id} has no mode ${mode}.`);
  revision ??= game.revisions[mode].length;
  const seats = Array.from(
    { length: found.mode.players },
    (_, at) => game.autoplay(mode, at, seed),
  );
  return playOut(game.revisions, { game: game.about.id, mode, revision, seed, origin }, seats);
}

/** A finished run with the human-like player in every seat. */
export function humanPlay<State, Event>(
  { revisions, human }: { revisions: Revisions<State, Event>; human: Human<State> },
  setup: Setup,
  skill: SkillName,
  players = 1,
): Run<State, Event> {
  const seats = Array.from({ length: players }, (_, seat) => human({ ...setup, seat, skill }));
  return playOut(revisions, setup, seats);
}
