/** A player's progress on courses. It all follows from their kept runs, and needs no course's code. */

import { MEDALS } from "../../engine/medals.ts";
import { type Score, scoresOf } from "./scores.ts";

/** The Tour has this many courses in each of a game's worlds. */
export const WORLD_COURSES = 8;
const TOUR_COURSES = 3 * WORLD_COURSES;

/** The quickest clear of each course, by its id. Of two equal ones, the earlier. */
export function courseBests(owner: string): Map<string, Score> {
  const bests = new Map<string, Score>();
  for (const run of scoresOf(owner)) {
    if (run.courseId && run.ticks < (bests.get(run.courseId)?.ticks ?? Infinity)) {
      bests.set(run.courseId, run);
    }
  }
  return bests;
}

/** A course's world, from 0, by its number in the Tour. */
export function worldOf(number: number): number {
  return Math.floor((number - 1) / WORLD_COURSES);
}

/**
 * In the whole Tour, one game's part, or one of its worlds. A gold counts as three: it comes with
 * the bronze and the silver. A course that a later release has replaced still counts.
 */
export function tourMedals(owner: string, game?: string, world?: number): number {
  let count = 0;
  for (const { tour, medal, ...run } of courseBests(owner).values()) {
    if (!tour || !medal || run.game !== (game ?? run.game)) continue;
    if (worldOf(tour) === (world ?? worldOf(tour))) count += MEDALS.indexOf(medal) + 1;
  }
  return count;
}

export interface TourStop {
  readonly game: string;
  readonly number: number;
}

/** The first uncleared course, in the game that the player last toured if it has one left. */
export function nextTourStop(owner: string, games: readonly string[]): TourStop | undefined {
  const clears = scoresOf(owner).filter(({ tour }) => tour);
  const latest = games.filter((game) => game === clears.at(-1)?.game);
  for (const game of [...latest, ...games]) {
    for (let number = 1; number <= TOUR_COURSES; number++) {
      if (!clears.some((run) => run.game === game && run.tour === number)) return { game, number };
    }
  }
}
