/** Meteor Evader's rows of docs/tuning.md. It has one revision, so all are calibration. */

import { SKILL_NAMES } from "../../../src/engine/human.ts";
import { meteorEvader } from "../../../src/games/meteor_evader/game.ts";
import { medianSeconds, trial } from "../trials.ts";

/** Within a fifth of the 44 s that a first trial of such a player gave. */
const CASUAL_SECONDS = { least: 35, most: 53 };

export function calibration(seeds) {
  return SKILL_NAMES.map((skill) => ({
    name: `Meteor Evader: median run, ${skill}`,
    unit: "s",
    value: medianSeconds(trial(meteorEvader, "classic", { seeds, skill })),
    ...(skill === "casual" ? CASUAL_SECONDS : {}),
  }));
}
