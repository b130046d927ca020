/** How a game describes itself, and how its results are ordered and written. */

import { formatHundredths } from "../words/intl.ts";
import type { Medals } from "./medals.ts";
import { TICKS_PER_SECOND } from "./ticks.ts";
import { say } from "./words.ts";

/**
 * What a board sorts by. With `time` the score is the ticks survived. With `quickest` it is the
 * ticks that a course took, and the lowest wins.
 */
export type Ranking = "points" | "points-then-time" | "time" | "quickest";

export interface ModeAbout {
  /** The mode's word in addresses and replays. */
  readonly id: string;
  readonly title: string;
  /** One line on what makes this mode different. */
  readonly blurb: string;
  readonly players: 1 | 2;
  /** Left out for a mode with no board. */
  readonly ranking?: Ranking;
  /** The newest revision of its rules, where that is not the first. */
  readonly revision?: number;
  /** Points can be lost again, so nothing is earned or passed until the run ends. */
  readonly scoreFalls?: boolean;
  /** By revision. A revision that is left out has no medals. */
  readonly medals?: Readonly<Record<number, Medals>>;
}

/** A small picture of a game, as SVG markup in a 120 by 120 box. */
export interface Poster {
  /** What never moves. */
  readonly scene: string;
  /** The actors, animated with SMIL. */
  readonly moving: string;
  /** The actors at rest, for reduced motion and for link previews. */
  readonly still: string;
}

export interface About {
  /** The game's word in addresses and replays. */
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** The first mode is the default one, and the daily challenge. */
  readonly modes: readonly ModeAbout[];
  /** It also has the mode `course`, which `modes` does not list. */
  readonly hasCourses?: boolean;
  /** Its place on the home screen, from 1: the quickest to grasp comes first. Left out, last. */
  readonly place?: number;
  /** What each `Outcome.badge` means. */
  readonly badges?: Readonly<Record<string, string>>;
  readonly poster: Poster;
}

/** In the order of the home screen. */
export function byPlace(games: readonly { readonly about: About }[]): About[] {
  const placeOf = ({ place }: About): number => place ?? games.length + 1;
  return games.map(({ about }) => about).sort((a, b) => placeOf(a) - placeOf(b));
}

export interface Result {
  readonly score: number;
  readonly ticks: number;
}

/** Negative when `a` ranks above `b`, and zero when only their order of arrival parts them. */
export function compareResults(ranking: Ranking, a: Result, b: Result): number {
  if (ranking === "quickest") return a.score - b.score;
  return b.score - a.score || (ranking === "points-then-time" ? a.ticks - b.ticks : 0);
}

/** Ticks as seconds to the hundredth, such as `12.35`. */
export function formatSeconds(ticks: number): string {
  return formatHundredths(Math.round(ticks * 100 / TICKS_PER_SECOND) / 100);
}

/** Whether a score is in ticks, and not in points. */
export function isTimed(ranking: Ranking | undefined): boolean {
  return ranking === "time" || ranking === "quickest";
}

/** A score in digits alone: points, or seconds to the hundredth. */
export function scoreDigits(ranking: Ranking | undefined, score: number): string {
  return isTimed(ranking) ? formatSeconds(score) : String(score);
}

/** A score with its unit, such as `784 points` or `61.25 s`. */
export function formatScore(ranking: Ranking | undefined, score: number): string {
  return isTimed(ranking) ? say.seconds({ seconds: formatSeconds(score) }) : say.points({ score });
}

/** A mode's name away from its game: `Snake: Just Eat`, or `Snake` for the first mode. */
export function fullTitle(game: About, mode: ModeAbout): string {
  return mode.id === game.modes[0].id
    ? game.title
    : say.fullTitle({ game: game.title, mode: mode.title });
}
