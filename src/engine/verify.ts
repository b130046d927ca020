/** Proves a result by playing its replay. */

import { encodeCourse } from "./course/code.ts";
import { dailyCourse } from "./course/courses.ts";
import { findMode } from "./modes.ts";
import { type Playback, startPlayback } from "./playback.ts";
import { because } from "./reasons.ts";
import type { Replay } from "./replay.ts";
import type { Game, Outcome } from "./rules.ts";
import type { Run } from "./run.ts";
import { ReplayError } from "./track.ts";

export interface Verdict extends Outcome {
  readonly ticks: number;
}

/** The replay at its first tick. Throws a `ReplayError` unless it fits one of the games. */
export function startVerifying(games: readonly Game[], replay: Replay): Playback {
  const found = findMode(games, replay);
  if (!found) throw new ReplayError(because.noGame({ game: replay.game, mode: replay.mode }));
  const { game, mode, entry } = found;
  if (replay.tracks.length !== mode.players) {
    throw new ReplayError(because.wrongPlayers({ players: mode.players }));
  }
  if (entry.courses && replay.course !== undefined) {
    const { origin, course } = replay;
    if (
      origin.kind === "daily" &&
      course !== encodeCourse(dailyCourse(entry.courses, origin.day).course)
    ) {
      throw new ReplayError(because.notDailyCourse({ day: origin.day }));
    }
    return startPlayback({ [mode.id]: [entry.courses.rules] }, replay);
  }
  if (replay.origin.kind === "daily" && mode !== game.modes[0]) {
    throw new ReplayError(because.noDaily({ game: replay.game, mode: replay.mode }));
  }
  return startPlayback(entry.revisions, replay);
}

/** The run after all of a replay's inputs, finished or not. Throws a `ReplayError`. */
export function verifyPartial(games: readonly Game[], replay: Replay): Run {
  const playback = startVerifying(games, replay);
  while (playback.step());
  return playback.run;
}

/** The result of a replay that ends exactly where its game does. Else throws a `ReplayError`. */
export function verify(games: readonly Game[], replay: Replay): Verdict {
  return verdictOf(verifyPartial(games, replay));
}

/** The result of a run. Throws a `ReplayError` if it is unfinished. */
export function verdictOf({ outcome, ticks }: Run): Verdict {
  if (!outcome) throw new ReplayError(because.unfinishedRun({ ticks }));
  return { ...outcome, ticks };
}
