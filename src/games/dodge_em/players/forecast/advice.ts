/** Works out what a careful driver would do at the next turn. */

import { type Choice, choices, safest, startingChoices, turnsToBoxes } from "./choices.ts";
import type { Arena } from "../../rules/arena.ts";
import { pendingShift } from "../../rules/car.ts";
import { TRAP_TURNS } from "./signals.ts";

/** How many turns past the next one it looks for boxes. */
const SEARCH_TURNS = 3;

export interface Advice {
  /** Roadways to cross: inward if positive. */
  readonly shift: number;
  /** Whether doing nothing would end in a crash, rather than on a stretch with no boxes. */
  readonly urgent: boolean;
}

/** The roadways to cross at the start. */
export function startingAdvice(parked: Arena): number {
  return safest(startingChoices(parked), TRAP_TURNS)[0].shift;
}

/** A better way to take the next turn than the pending one, if there is any. */
export function turnAdvice(arena: Arena): Advice | undefined {
  const pending = pendingShift(arena.player);
  const presses = ({ shift }: Choice): number => Math.abs(shift - pending);
  const safe = safest(choices(arena), TRAP_TURNS).sort((a, b) => presses(a) - presses(b));
  if (safe.length === 0) return undefined;

  const urgent = presses(safe[0]) > 0;
  // Of the ways that reach boxes soonest, the one with the fewest presses is best.
  const waits = safe.map((choice) => turnsToBoxes(choice, SEARCH_TURNS, TRAP_TURNS));
  const best = safe[waits.indexOf(Math.min(...waits))];
  return presses(best) > 0 ? { shift: best.shift, urgent } : undefined;
}
