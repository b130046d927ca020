/** Tells a run of any game in a short row of emoji, which gives away none of its moves. */

import type { Ranking } from "../../engine/about.ts";
import { startPlayback } from "../../engine/playback.ts";
import type { Replay } from "../../engine/replay.ts";
import type { Revisions } from "../../engine/rules.ts";
import { TIME_LIMIT } from "../../engine/run.ts";
import { TICKS_PER_SECOND } from "../../engine/ticks.ts";

/** A run gets a square for each such stretch. Past the most squares, the stretches grow. */
const STRETCH_TICKS = 5 * TICKS_PER_SECOND;
const MOST_SQUARES = 10;

/** A stretch is green from this share of the run's best one. */
const GREEN_SHARE = 2 / 3;

function square(amount: number, most: number): string {
  if (amount <= 0) return "⬜";
  return amount >= most * GREEN_SHARE ? "🟩" : "🟨";
}

/**
 * Such as `🟨🟩⬜🟩💥`: a square for each stretch, by the points won in it, and then how the run
 * ended. Where the score is the time, all stretches win alike, so the player's moves count instead.
 * Throws a `ReplayError`.
 */
export function runEmoji(revisions: Revisions, replay: Replay, ranking?: Ranking): string {
  const { run, length, step } = startPlayback(revisions, replay);
  const count = Math.min(MOST_SQUARES, Math.ceil(length / STRETCH_TICKS));
  // A track holds two numbers for each change of input.
  const total = (): number =>
    ranking === "time" ? run.tracks[0].length : run.rules.score(run.state);
  const amounts: number[] = [];
  for (let stretch = 1; stretch <= count; stretch++) {
    const before = total();
    while (run.ticks < length * stretch / count) step();
    amounts.push(total() - before);
  }
  const most = Math.max(...amounts);
  const lasted = run.outcome?.ending === "won" || run.outcome?.ending === TIME_LIMIT;
  return amounts.map((amount) => square(amount, most)).join("") + (lasted ? "🏁" : "💥");
}
