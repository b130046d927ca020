/** The figures and short phrases that several of a room's screens share. */

import { fullTitle, scoreDigits } from "../../engine/about.ts";
import type { GameMode } from "../../engine/modes.ts";

const PLURALS = new Intl.PluralRules("en");
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const NUMBERS = new Intl.NumberFormat("en");
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: "st",
  two: "nd",
  few: "rd",
};

/** The form that fits the count, with the count in place of `#`. */
export function counted(count: number, one: string, other: string): string {
  return (PLURALS.select(count) === "one" ? one : other).replace("#", NUMBERS.format(count));
}

/** `1st`, `12th`, `23rd`. */
export function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ORDINALS.select(place)] ?? "th"}`;
}

/** `1:05`. */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function titleOf(gameMode: GameMode | undefined): string {
  return gameMode ? fullTitle(gameMode.game, gameMode.mode) : "A newer game";
}

/** A score as a row of standings shows it. */
export function scoreIn(gameMode: GameMode | undefined, score: number): string {
  const ranking = gameMode?.mode.ranking;
  return ranking === "time" ? `${scoreDigits(ranking, score)} s` : NUMBERS.format(score);
}
