/** Teaches the game: how to fly, when to dodge, and what a marker means. */

import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import type { Tip } from "../../../stage/cartridge.ts";
import type { Direction, Words } from "../../../stage/commands.ts";
import { type Box, gap, keepInside, type Point } from "../rules/field.ts";
import { fly, type Meteor } from "../rules/meteor.ts";
import { announced, isWaiting, type State } from "../rules/state.ts";
import { say } from "./words.ts";

/** Long enough to read a tip and act on it. */
const READING_TICKS = 1.5 * TICKS_PER_SECOND;

/** Outside practice, dodges are called out for this many waves; then the eyes belong on the field. */
const LESSON_WAVES = 3;

/** A dodge as a player makes it on being told: this late, this fast and this far. */
const REACTION_TICKS = 16;
const DODGE_PIXELS_A_TICK = 4;
const DODGE_PIXELS = 120;

/** A way that stays this clear of every meteor is as good as any. */
const AMPLE_PIXELS = 60;

const SAMPLE_TICKS = 3;

/** A call stands this long. The clearest way changes from tick to tick, too fast to read. */
const CALL_TICKS = 24;

const STEPS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** How near any meteor comes to a ship that dodges this way. Below zero is a hit. */
function clearance({ ship, ticks }: State, meteors: readonly Meteor[], step: Point): number {
  const moved: Box = { ...ship };
  let least = AMPLE_PIXELS;
  for (let ahead = SAMPLE_TICKS; ahead <= READING_TICKS; ahead += SAMPLE_TICKS) {
    const far = Math.min(DODGE_PIXELS, Math.max(0, ahead - REACTION_TICKS) * DODGE_PIXELS_A_TICK);
    moved.x = keepInside(ship.x + step.x * far);
    moved.y = keepInside(ship.y + step.y * far);
    for (const meteor of meteors) {
      fly(meteor, ticks + ahead);
      const between = gap(moved, meteor);
      // Of two hits, the later leaves time for another tip.
      if (between < 0) return ahead - READING_TICKS - 1;
      if (ahead > REACTION_TICKS) least = Math.min(least, between);
    }
  }
  return least;
}

/** The clearest way out, if a ship that stays put would be hit. */
function dodge(state: State): Direction | undefined {
  const meteors = [...state.meteors, ...announced(state)].map((meteor) => ({ ...meteor }));
  let most = clearance(state, meteors, { x: 0, y: 0 });
  if (most >= 0) return undefined;
  let best: Direction | undefined;
  for (const direction of Object.keys(STEPS) as Direction[]) {
    const room = clearance(state, meteors, STEPS[direction]);
    if (room <= most) continue;
    most = room;
    best = direction;
  }
  return best;
}

/** The last call in each run. A rewind makes a new state, and so forgets it. */
const calls = new WeakMap<State, { readonly direction: Direction; readonly until: number }>();

function steadyDodge(state: State): Direction | undefined {
  const call = calls.get(state);
  if (call && state.ticks < call.until) return call.direction;
  const direction = dodge(state);
  if (direction) calls.set(state, { direction, until: state.ticks + CALL_TICKS });
  return direction;
}

export function howToStart({ device, steer }: Words): string {
  return device === "touch" ? say.dragToStart() : say.steerToStart({ steer });
}

/** The tip for now. Dodges are called for a novice's first waves, and all through practice. */
export function coach(
  state: State,
  words: Words,
  novice: boolean,
  _seat: number,
  practice = false,
): Tip | undefined {
  if (isWaiting(state)) return { text: howToStart(words) };
  const { hit, ticks, wave, warningTicks } = state;
  if (hit || !(practice || (novice && wave.number <= LESSON_WAVES))) return undefined;
  const direction = steadyDodge(state);
  if (direction) return { text: say.goToDodge({ go: words.go(direction) }), direction };
  if (wave.number === 1 && ticks < wave.ends - warningTicks) {
    return { text: words.device === "touch" ? say.followsFinger() : say.stayClear() };
  }
  if (wave.number === 1 || (wave.number === 2 && ticks < wave.begins + READING_TICKS)) {
    return { text: say.arrowsShow() };
  }
  return undefined;
}
