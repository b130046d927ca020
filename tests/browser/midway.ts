/** Opens a game in the middle, on a saved run that autoplay left unfinished. */

import { autoplay } from "../../src/engine/autoplay.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { advance, replayOf, startRun } from "../../src/engine/run.ts";
import { playTrack } from "../../src/engine/track.ts";

const SEED = 4;

/**
 * `share` is how far through the run, from 0 to 1 or as `{ tick }`, with at least `spare` ticks to come. The game is
 * left counting down. Gives each seat's source of remaining inputs.
 */
export async function openMidway(tab, game, mode, share, spare = 0) {
  const whole = autoplay(game, mode, SEED);
  const run = startRun(game.revisions, whole.setup, whole.tracks.length);
  const sources = whole.tracks.map(playTrack);
  while (run.ticks < Math.min(share.tick ?? whole.ticks * share, whole.ticks - spare)) {
    advance(run, sources.map((source) => source.input()));
  }
  const address = `/play/${game.about.id}/${mode}`;
  const saved = { replay: encodeReplay(replayOf(run)), address, seed: SEED, at: 0 };
  await tab.open("/me");
  await tab.page.waitForFunction(() => localStorage["swerve.1.current"], null, { polling: 50 });
  await tab.page.evaluate(([slot, saved]) => {
    const { key } = JSON.parse(localStorage["swerve.1.current"]);
    localStorage[`swerve.1.of.${key}.paused.${slot}.fresh`] = JSON.stringify(saved);
  }, [`${game.about.id}.${mode}`, saved]);
  await tab.open(`${address}#continue`, "countdown");
  return sources;
}
