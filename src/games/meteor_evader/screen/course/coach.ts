/** Teaches a course: which way to set off, and a piece that has the field to itself. */

import { TICKS_PER_SECOND } from "../../../../engine/rules.ts";
import type { Tip } from "../../../../stage/cartridge.ts";
import { mainDirection, type Words } from "../../../../stage/commands.ts";
import { shining } from "../../course/flight.ts";
import type { Layout } from "../../course/layout.ts";
import type { State } from "../../course/state.ts";
import { centreOf } from "../../rules/field.ts";
import { isWaiting } from "../../rules/state.ts";
import { howToStart } from "../coach.ts";
import { say } from "./words.ts";

const LESSON_TICKS = 3 * TICKS_PER_SECOND;

/** A line for each kind of piece that moves, or moves the ship. */
function lessons({ gates, launchers, orbits, wells }: Layout): string[] {
  return [
    gates.length > 0 && say.tipGate(),
    launchers.length > 0 && say.tipLauncher(),
    orbits.length > 0 && say.tipOrbit(),
    wells.some(({ pull }) => pull > 0) && say.tipPull(),
    wells.some(({ pull }) => pull < 0) && say.tipPush(),
  ].filter((text) => text !== false);
}

export function coach(state: State, words: Words, novice: boolean): Tip | undefined {
  if (state.ending || state.ticks > LESSON_TICKS) return undefined;
  const texts = lessons(state.layout);
  if (!isWaiting(state)) {
    if (texts.length === 1) return { text: texts[0] };
    return novice ? { text: say.tipStars() } : undefined;
  }
  const text = howToStart(words);
  // An arrow toward a star could lead into whatever is in between.
  if (texts.length > 0 || state.layout.solid.includes(true)) return { text };
  const ship = centreOf(state.ship);
  const [{ x, y }] = shining(state.stars).map(({ x, y }) => ({ x: x - ship.x, y: y - ship.y }))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  return { text, direction: mainDirection(x, y) };
}
