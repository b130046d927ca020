/** What each game's `targets.ts` uses to measure its human-like player. */

import { humanPlay } from "../../src/engine/autoplay.ts";
import { TICKS_PER_SECOND } from "../../src/engine/ticks.ts";

/** One finished run for each seed from 1 to `seeds`. `human` replaces the game's own player. */
export function trial(game, mode, { seeds, skill = "casual", revision, human = game.human }) {
  const { players } = game.about.modes.find(({ id }) => id === mode);
  revision ??= Number(Deno.env.get("REVISION") ?? game.revisions[mode].length);
  return Array.from({ length: seeds }, (_, at) => {
    const setup = { game: game.about.id, mode, revision, seed: at + 1, origin: { kind: "fresh" } };
    return humanPlay({ revisions: game.revisions, human }, setup, skill, players);
  });
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function medianSeconds(runs) {
  return median(runs.map(({ ticks }) => ticks)) / TICKS_PER_SECOND;
}

/** The share of runs that pass a test, from 0 to 100. */
export function percent(runs, passes) {
  return 100 * runs.filter(passes).length / runs.length;
}
