/** Flies Meteor Evader's courses with a finger or keys. The tab needs the fake clock. */

import { placedOn, withLetter } from "../../src/engine/course/course.ts";
import { playOut } from "../../src/engine/autoplay.ts";
import { courseSetup } from "../../src/engine/course/courses.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { IDLE } from "../../src/engine/rules.ts";
import { replayOf } from "../../src/engine/run.ts";
import { ROCK } from "../../src/games/meteor_evader/course/layout.ts";
import { meteorEvader } from "../../src/games/meteor_evader/game.ts";
import { FIELD_PIXELS } from "../../src/games/meteor_evader/rules/field.ts";
import { moveInput, moveX, moveY } from "../../src/games/meteor_evader/rules/input.ts";
import { straightCourse } from "../server/course_runs.ts";

const { kit, rules } = meteorEvader.courses;
const [start] = placedOn(kit.blanks[0]);

/** The ship drops what a longer stroke is ahead of it. */
const STROKE_TICKS = 18;

/** Up clears it, and Left hits a rock. */
export const ALLEY = withLetter(straightCourse(4), { ...start, column: start.column - 2 }, ROCK);

export const LEFT = [moveInput(-6, 0), 24];

/** A clear of the alley that dawdles for so many ticks after its first. */
export function alleyRun(idleTicks) {
  const source = {
    input: ({ ticks }) => ticks > 0 && ticks <= idleTicks ? IDLE : moveInput(0, -6),
  };
  const run = playOut({ course: [rules] }, courseSetup(ALLEY), [source]);
  return { replay: encodeReplay(replayOf(run)), ticks: run.ticks, track: run.tracks[0] };
}

/** Drags so that the rules get exactly this track, which must be short and at the top speed. */
export async function fly(tab, track) {
  const { width } = await tab.page.locator(".field canvas").boundingBox();
  await tab.fingers.down();
  for (let at = 0; at < track.length; at += 2) {
    const [input, ticks] = track.slice(at);
    for (let left = ticks; left > 0; left -= STROKE_TICKS) {
      const pixels = Math.min(left, STROKE_TICKS) * width / FIELD_PIXELS;
      if (input) await tab.fingers.move({ dx: moveX(input) * pixels, dy: moveY(input) * pixels });
      await tab.ticks(Math.min(left, STROKE_TICKS));
    }
  }
  await tab.fingers.up();
}

function keysOf(input) {
  return [["a", "", "d"][Math.sign(moveX(input)) + 1], ["w", "", "s"][Math.sign(moveY(input)) + 1]]
    .filter(Boolean);
}

/** For `tab.follow`. The house's routes use eight ways at the top speed, as keys do. */
export function byKeys({ page: { keyboard } }) {
  return async (input, before) => {
    for (const key of keysOf(before)) await keyboard.up(key);
    for (const key of keysOf(input)) await keyboard.down(key);
  };
}
