/** Turns a replay that someone sent into a run that the store can keep, or the reason why not. */

import { decodeReplay, encodeReplay } from "../../engine/replay.ts";
import { ReplayError, trackTicks } from "../../engine/track.ts";
import { verify } from "../../engine/verify.ts";
import { games } from "../../games/rules.ts";
import { hash } from "../codes.ts";
import { findContest } from "../modes.ts";
import type { CheckedRun } from "../store/runs.ts";

const ID_LENGTH = 16;

/** The longest honest replay takes this many characters a tick. */
const CHARACTERS_PER_TICK = 2;

/** The cost is in ticks: those that the replay claims, or as many as its text could hold. */
export type Check = { readonly cost: number } & ({ run: CheckedRun } | { refused: string });

export function check(text: string): Check {
  let cost = text.length / CHARACTERS_PER_TICK;
  try {
    const replay = decodeReplay(text);
    const { game, mode, revision, seed, origin, tracks } = replay;
    cost = Math.max(cost, trackTicks(tracks[0]));
    if (tracks.length > 1) return { cost, refused: "A two-player game has no board." };
    const { score, ticks, badge = null } = verify(games, replay);
    const run = {
      ...findContest(game, mode, revision),
      // A copy is a copy, whatever origin it claims.
      id: hash(encodeReplay({ ...replay, origin: { kind: "fresh" } })).slice(0, ID_LENGTH),
      seed,
      origin: origin.kind === "daily" ? origin.day : origin.kind,
      score,
      ticks,
      badge,
      replay: encodeReplay(replay),
    };
    return { cost, run };
  } catch (error) {
    if (error instanceof ReplayError) return { cost, refused: error.message };
    throw error;
  }
}
