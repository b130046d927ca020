/** The modes that have a board. */

import type { About, ModeAbout } from "../../engine/about.ts";

/** What a board or a run is about. */
export interface Subject {
  readonly game: About;
  readonly mode: ModeAbout;
}

export function rankedSubjects(games: readonly About[]): Subject[] {
  return games.flatMap((game) =>
    game.modes.filter(({ ranking }) => ranking).map((mode) => ({ game, mode }))
  );
}

/** Any mode, with a board or without. */
export function findSubject(
  games: readonly About[],
  ids: { readonly game?: string; readonly mode?: string },
): Subject | undefined {
  const game = games.find(({ id }) => id === ids.game);
  const mode = game?.modes.find(({ id }) => id === ids.mode);
  return game && mode && { game, mode };
}

/** A game's first mode, which is also its daily challenge. */
export function firstMode(game: About): Subject {
  return { game, mode: game.modes[0] };
}

/** `GAME/MODE`, as in every address. */
export function slug({ game, mode }: Subject): string {
  return `${game.id}/${mode.id}`;
}
