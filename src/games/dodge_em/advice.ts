/** Works out what a careful driver would do at the next turn. */

import { type Choice, choices, startingChoices } from "./forecast.ts";
import type { Arena } from "./rules/arena.ts";
import { possibleShift } from "./rules/car.ts";

/** How many turns past the next one a choice must leave a way through. */
const FORESIGHT_TURNS = 2;

export interface Advice {
  /** Roadways to cross: inward if positive. */
  readonly shift: number;
  /** Whether doing nothing would end in a crash, rather than on a stretch with no boxes. */
  readonly urgent: boolean;
}

/** For how many turns the car can stay whole, up to `turns` + 1. */
function lasts(arena: Arena, turns: number): number {
  if (arena.result === "crash") return 0;
  if (arena.result === "cleared" || turns === 0) return turns + 1;
  let most = 0;
  for (const next of choices(arena)) {
    most = Math.max(most, lasts(next.arena, turns - 1));
    if (most === turns) break;
  }
  return most + 1;
}

/** How many more turns it takes to reach a box safely, if that is at most `turns`. */
function turnsToBoxes({ arena, picked }: Choice, turns: number): number {
  if (arena.result === "crash") return Infinity;
  if (picked > 0) return 0;
  if (turns === 0) return Infinity;
  return 1 + Math.min(...choices(arena).map((next) => turnsToBoxes(next, turns - 1)));
}

/** The choices that last longest, in the order given. */
function safest(options: readonly Choice[]): Choice[] {
  const lives = options.map(({ arena }) => lasts(arena, FORESIGHT_TURNS));
  const most = Math.max(...lives);
  return options.filter((_, index) => lives[index] === most);
}

/** The roadways to cross at the start. */
export function startingAdvice(parked: Arena): number {
  return safest(startingChoices(parked))[0].shift;
}

/** A better way to take the next turn than the pending one, if there is any. */
export function turnAdvice(arena: Arena): Advice | undefined {
  const pending = possibleShift(arena.player, arena.player.pending);
  const presses = ({ shift }: Choice): number => Math.abs(shift - pending);
  const safe = safest(choices(arena)).sort((a, b) => presses(a) - presses(b));
  if (safe.length === 0) return undefined;

  const urgent = presses(safe[0]) > 0;
  // A dodge is as simple as can be. With no danger, the way to the nearest boxes is best.
  const waits = safe.map((choice) => urgent ? 0 : turnsToBoxes(choice, FORESIGHT_TURNS));
  const best = safe[waits.indexOf(Math.min(...waits))];
  return presses(best) > 0 ? { shift: best.shift, urgent } : undefined;
}
