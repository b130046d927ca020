/** Finds a game and one of its modes by the words that name them in addresses and replays. */

import type { About, ModeAbout } from "./about.ts";
import { say } from "./words.ts";

/** One mode of one game. */
export interface GameMode {
  readonly game: About;
  readonly mode: ModeAbout;
}

/** The mode of every game that has courses. It has a board for each course, and no menu entry. */
export const COURSE_MODE: ModeAbout = {
  id: "course",
  get title(): string {
    return say.courseTitle();
  },
  get blurb(): string {
    return say.courseBlurb();
  },
  players: 1,
  ranking: "quickest",
};

/** A list of games: the server's rules, or the browser's catalog. */
export type GameList<Entry = unknown> = readonly (Entry & { readonly about: About })[];

/** The mode, with its game's entry in the list. Without a mode's word, the game's first mode. */
export function findMode<Entry>(
  games: GameList<Entry>,
  ids: { readonly game?: string; readonly mode?: string | null },
): (GameMode & { readonly entry: Entry }) | undefined {
  const entry = games.find(({ about }) => about.id === ids.game);
  if (!entry) return undefined;
  const { hasCourses, modes: listed } = entry.about;
  const modes = hasCourses ? [...listed, COURSE_MODE] : listed;
  const mode = ids.mode ? modes.find(({ id }) => id === ids.mode) : modes[0];
  return mode && { game: entry.about, mode, entry };
}

/** Every mode of every game, in the order of the menus. */
export function allModes(games: GameList): GameMode[] {
  return games.flatMap(({ about }) => about.modes.map((mode) => ({ game: about, mode })));
}

/** The modes that have a board. */
export function rankedModes(games: GameList): GameMode[] {
  return allModes(games).filter(({ mode }) => mode.ranking);
}

/** A game's default mode. */
export function firstMode(game: About): GameMode {
  return { game, mode: game.modes[0] };
}

/** The mode of a game's daily challenge: a course, or else its first mode on the day's seed. */
export function dailyMode(game: About): GameMode {
  return game.hasCourses ? { game, mode: COURSE_MODE } : firstMode(game);
}

/** `GAME/MODE`, as in every address. */
export function slug({ game, mode }: GameMode): string {
  return `${game.id}/${mode.id}`;
}

/** The revision that a new run is played on. */
export function newestRevision(mode: ModeAbout): number {
  return mode.revision ?? 1;
}
