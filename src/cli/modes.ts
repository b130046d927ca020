/** Finds the game and mode that a command line names. */

import type { ModeAbout } from "../engine/about.ts";
import type { Game } from "../engine/rules.ts";
import { games } from "../games/rules.ts";
import { UsageError } from "./command.ts";

/** Throws a `UsageError` that lists the choices. */
export function findMode(gameId: string, modeId: string): { game: Game; mode: ModeAbout } {
  const game = games.find(({ about }) => about.id === gameId);
  if (!game) {
    const choices = games.map(({ about }) => about.id).join(", ");
    throw new UsageError(`There is no game "${gameId}". The games are: ${choices}.`);
  }
  const mode = game.about.modes.find(({ id }) => id === modeId);
  if (!mode) {
    const choices = game.about.modes.map(({ id }) => id).join(", ");
    throw new UsageError(`${gameId} has no mode "${modeId}". Its modes are: ${choices}.`);
  }
  return { game, mode };
}
