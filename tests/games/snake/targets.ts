/** Snake's rows of docs/tuning.md. */

import { startPlayback } from "../../../src/engine/playback.ts";
import { replayOf } from "../../../src/engine/run.ts";
import { TICKS_PER_SECOND } from "../../../src/engine/ticks.ts";
import { snake } from "../../../src/games/snake/game.ts";
import { median, medianSeconds, percent, trial } from "../trials.ts";

const row = (name, value, unit, range) => ({ name: `Snake: ${name}`, value, unit, ...range });

/** A fifth either side of the figures that a first trial of such a player gave. */
const about = (least, most) => ({ least: Math.round(least * 0.8), most: Math.round(most * 1.2) });

const lastsTheMinute = ({ outcome }) => outcome.ending === "time-up";
const medianScore = (runs) => median(runs.map(({ outcome }) => outcome.score));

export function earnsBonus(run) {
  const playback = startPlayback(snake.revisions, replayOf(run));
  for (let events; (events = playback.step());) {
    if (events.some(({ kind }) => kind === "bonus")) return true;
  }
  return false;
}

export function calibration(seeds) {
  const [single, justEat, entertainment] = ["single", "just-eat", "entertainment"]
    .map((mode) => trial(snake, mode, { seeds, revision: 1 }));
  const accelerating = percent(single, ({ state }) => state.snakes[0].boost > 0);
  return [
    row("Single, median run", medianSeconds(single), "s", about(12, 14)),
    row("Single, deaths while accelerating", accelerating, "%", about(60, 69)),
    row("Just Eat, median run", medianSeconds(justEat), "s", about(7, 11)),
    row("Just Eat, lasts the minute", percent(justEat, lastsTheMinute), "%", { most: 0 }),
    row("Entertainment, median run", medianSeconds(entertainment), "s", about(148, 180)),
  ];
}

export function targets(seeds) {
  const [single, justEat, entertainment] = ["single", "just-eat", "entertainment"].map((mode) =>
    trial(snake, mode, { seeds })
  );
  const expert = trial(snake, "single", { seeds, skill: "expert" });
  const longest = Math.max(...expert.map(({ ticks }) => ticks)) / TICKS_PER_SECOND;
  const ratio = medianScore(expert) / medianScore(single);
  const passed = percent(entertainment, ({ state }) => state.round.number > 1);
  return [
    row("Single, median run", medianSeconds(single), "s", { least: 50, most: 120 }),
    row("Single, expert's median score over casual's", ratio, "times", { least: 1.5 }),
    row("Single, expert's longest run", longest, "s", { most: 300 }),
    row("Just Eat, lasts the minute", percent(justEat, lastsTheMinute), "%", { least: 85 }),
    row("Entertainment, passes round 1", passed, "%", { least: 90 }),
    row("Entertainment, earns a bonus", percent(entertainment, earnsBonus), "%", { least: 1 }),
  ];
}
