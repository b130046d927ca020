/** How a room's screens write its rounds, scores, clock and names. */

import { formatScore, fullTitle, isTimed } from "../../engine/about.ts";
import { COURSE_MODE, findMode, type GameMode } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import type { PlannedRound, RoomView } from "../../protocol/room.ts";
import { formatNumber } from "../../words/intl.ts";
import { say } from "./words.ts";

/** A round, before its clock is chosen. */
export type RoundChoice = Omit<PlannedRound, "seconds">;

/** A name inside a sentence, whose direction it must not change. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** `1:05`. */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function titleOf(round: RoundChoice): string {
  const found = findMode(catalog, round);
  if (!found) return say.newerGame();
  if (found.mode !== COURSE_MODE) return fullTitle(found.game, found.mode);
  const game = found.game.title;
  return round.tour ? say.tourCourse({ game, number: round.tour }) : say.madeCourse({ game });
}

/** Such as `Round 2 of 3: Snake`. The only round of a room needs no number. */
export function roundTitle({ rounds }: RoomView, index: number): string {
  const title = titleOf(rounds[index]);
  if (rounds.length === 1) return title;
  return say.roundOfNamed({ number: index + 1, rounds: rounds.length, title });
}

/** One line on what to do in a mode. */
export function howToPlay({ game, mode }: GameMode): string {
  if (mode === COURSE_MODE) return say.asOftenAsYouLike();
  return mode === game.modes[0] ? game.blurb : mode.blurb;
}

/** Whether the score stands for a course that was not cleared. */
export function isNoTime(gameMode: GameMode | undefined, score: number): boolean {
  return gameMode?.mode === COURSE_MODE && score === 0;
}

/** A score as a row of standings shows it. */
export function scoreIn(gameMode: GameMode | undefined, score: number): string {
  if (isNoTime(gameMode, score)) return "–";
  const ranking = gameMode?.mode.ranking;
  return isTimed(ranking) ? formatScore(ranking, score) : formatNumber(score);
}
