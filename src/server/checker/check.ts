/** Turns a replay that someone sent into a run that the store can keep, or the reason why not. */

import { courseId } from "../../engine/course/id.ts";
import { CLEARED } from "../../engine/course/rules.ts";
import { deedsOf } from "../../engine/medals.ts";
import { decodeReplay, encodeReplay, type Replay } from "../../engine/replay.ts";
import type { Playback } from "../../engine/playback.ts";
import { IDLE } from "../../engine/rules.ts";
import { ReplayError, type Track } from "../../engine/track.ts";
import { startVerifying, verdictOf } from "../../engine/verify.ts";
import { games } from "../../games/rules.ts";
import { because } from "../../protocol/reasons.ts";
import { type Why } from "../../words/why.ts";
import { because as becauseCourse } from "../../protocol/course_reasons.ts";
import { hash } from "../codes.ts";
import { asksFeats, findModeRevision } from "../modes.ts";
import { courseSeed } from "../store/courses.ts";
import { packReplay } from "../store/packing.ts";
import type { CheckedRun } from "../store/runs.ts";

const ID_LENGTH = 16;

/** The longest honest replay takes this many characters a tick. */
const CHARACTERS_PER_TICK = 2;

/** The cost is in ticks: those that were played, or as many as its text could hold. */
export type Check = { readonly cost: number } & ({ run: CheckedRun } | { refused: Why });

/** Each change to an input other than `IDLE`, however long it is then held. */
function countPresses(track: Track): number {
  return track.filter((input, at) => at % 2 === 0 && input !== IDLE).length;
}

/** What differs for a run on a course. All its runs rank together, as the races of one seed do. */
function onCourse(replay: Replay): Partial<CheckedRun> {
  const { game, course: code, origin } = replay;
  if (code === undefined) return {};
  const id = courseId(code);
  const kept = { course: { id, game, code }, seed: courseSeed(id) };
  if (origin.kind !== "daily") return { ...kept, origin: "race" };
  // The same moves count for the day even if they were sent before, as a try outside it.
  return { ...kept, id: hash(encodeReplay(replay)).slice(0, ID_LENGTH) };
}

/** Throws only for a fault in a game's rules. */
export function check(text: string): Check {
  let playback: Playback | undefined;
  const cost = (): number => Math.max(text.length / CHARACTERS_PER_TICK, playback?.run.ticks ?? 0);
  try {
    const replay = decodeReplay(text);
    const { game, mode, revision, seed, origin, tracks } = replay;
    if (tracks.length > 1) return { cost: cost(), refused: because.twoPlayerRun() };
    playback = startVerifying(games, replay);
    while (playback.step());
    const { score, ticks, ending, badge = null } = verdictOf(playback.run);
    if (replay.course && ending !== CLEARED) {
      return { cost: cost(), refused: becauseCourse.notCleared() };
    }
    const run = {
      ...findModeRevision(game, mode, revision),
      // A copy is a copy, whatever origin it claims.
      id: hash(encodeReplay({ ...replay, origin: { kind: "fresh" } })).slice(0, ID_LENGTH),
      seed,
      origin: origin.kind === "daily" ? origin.day : origin.kind,
      score,
      ticks,
      presses: countPresses(tracks[0]),
      badge,
      cleared: asksFeats(replay) ? deedsOf(playback.run).cleared : null,
      replay: packReplay(encodeReplay(replay)),
      ...onCourse(replay),
    };
    return { cost: cost(), run };
  } catch (error) {
    if (error instanceof ReplayError) return { cost: cost(), refused: error.why };
    throw error;
  }
}
