/** Opens a game in the middle, on a saved run that autoplay left unfinished. */

import { autoplay } from "../../src/engine/autoplay.ts";
import { startPlayback } from "../../src/engine/playback.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { replayOf } from "../../src/engine/run.ts";

const SEED = 4;

/** `share` is how far through the run, from 0 to 1. The game is left counting down. */
export async function openMidway(tab, game, mode, share) {
  const { run, length, step } = startPlayback(game.revisions, replayOf(autoplay(game, mode, SEED)));
  while (run.ticks < length * share) step();
  const address = `/play/${game.about.id}/${mode}`;
  const saved = { replay: encodeReplay(replayOf(run)), address, seed: SEED, at: 0 };
  await tab.open("/me");
  await tab.page.waitForFunction(() => localStorage["swerve.1.current"], null, { polling: 50 });
  await tab.page.evaluate(([slot, saved]) => {
    const { key } = JSON.parse(localStorage["swerve.1.current"]);
    localStorage[`swerve.1.of.${key}.paused.${slot}.fresh`] = JSON.stringify(saved);
  }, [`${game.about.id}.${mode}`, saved]);
  await tab.open(`${address}#continue`, "countdown");
}
