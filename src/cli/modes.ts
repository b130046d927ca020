/** Finds the game, mode and revision that a command line names. */

import type { ModeAbout } from "../engine/about.ts";
import type { Human } from "../engine/human.ts";
import type { Game } from "../engine/rules.ts";
import { games } from "../games/rules.ts";
import { type Options, UsageError, wholeNumber } from "./command.ts";

/** Throws a `UsageError` that lists the choices. */
export function findGame(gameId: string): Game {
  const game = games.find(({ about }) => about.id === gameId);
  if (!game) {
    const choices = games.map(({ about }) => about.id).join(", ");
    throw new UsageError(`There is no game "${gameId}". The games are: ${choices}.`);
  }
  return game;
}

/** The same for one of the modes that a game's menu lists. */
export function findMode(gameId: string, modeId: string): { game: Game; mode: ModeAbout } {
  const game = findGame(gameId);
  const mode = game.about.modes.find(({ id }) => id === modeId);
  if (!mode) {
    const choices = game.about.modes.map(({ id }) => id).join(", ");
    throw new UsageError(`${gameId} has no mode "${modeId}". Its modes are: ${choices}.`);
  }
  return { game, mode };
}

/** The revision that `--revision` names, or else the newest. */
export function readRevision(game: Game, mode: ModeAbout, { revision }: Options): number {
  const newest = game.revisions[mode.id].length;
  return revision === undefined ? newest : wholeNumber("revision", revision, 1, newest);
}

/** Throws a `UsageError` for a game that has no human-like player. */
export function withHuman(game: Game): Game & { readonly human: Human } {
  const { human } = game;
  if (!human) throw new UsageError(`${game.about.id} has no human-like player.`);
  return { ...game, human };
}
