/** Dodge 'Em's rows of docs/tuning.md. Its rules have one revision; what changed is the field. */

import { coachSolo } from "../../../src/games/dodge_em/screen/coach.ts";
import { dodgeEm } from "../../../src/games/dodge_em/game.ts";
import { createHuman } from "../../../src/games/dodge_em/players/human.ts";
import { medianSeconds, percent, trial } from "../trials.ts";
import { touchWords } from "./driving.ts";
import { pupil } from "./pupil.ts";

/** Within a fifth of the 135 s that a first trial of such a player gave. */
const UNWARNED_SECONDS = { least: 108, most: 162 };

const SPEEDS = { half: 0.5, "three-quarter": 0.75, full: 1 };

export const clearsLevel3 = ({ state }) => state.clears >= 3;
export const wins = ({ outcome }) => outcome.ending === "won";

export const unwarnedRuns = (seeds) =>
  trial(dodgeEm, "classic", { seeds, human: (options) => createHuman(options, false) });

export const warnedRuns = (seeds) => trial(dodgeEm, "classic", { seeds });

export function coachedRuns(seeds, speed) {
  const human = pupil((state) => coachSolo(state, touchWords, true, 0, true), speed);
  return trial(dodgeEm, "classic", { seeds, human });
}

export function calibration(seeds) {
  const runs = unwarnedRuns(seeds);
  const name = "Dodge 'Em, ignoring the warnings";
  return [
    { name: `${name}: median run`, unit: "s", value: medianSeconds(runs), ...UNWARNED_SECONDS },
    { name: `${name}: clears level 3`, unit: "%", value: percent(runs, clearsLevel3), most: 3 },
  ];
}

export function targets(seeds) {
  return [
    {
      name: "Dodge 'Em, heeding the warnings: clears level 3",
      unit: "%",
      value: percent(warnedRuns(seeds), clearsLevel3),
      least: 30,
    },
    ...Object.entries(SPEEDS).map(([name, speed]) => ({
      name: `Dodge 'Em, obeying the coach at ${name} speed: wins`,
      unit: "%",
      value: percent(coachedRuns(seeds, speed), wins),
      least: 60,
    })),
  ];
}
