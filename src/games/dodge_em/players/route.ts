/** Finds a way through a whole arena at normal speed: a beam search over the turns. */

import { below, type Random } from "../../../engine/random.ts";
import { type Choice, choices, startingChoices } from "./forecast/choices.ts";
import type { Arena } from "../rules/arena.ts";

/** A narrow beam nearly always finds a way, so the wide ones are seldom paid for. */
const BEAM_WIDTHS = [6, 24, 96, 384];

/** A clean sweep takes 16 turns. A beam that needs more than this is going round in circles. */
const MAX_TURNS = 80;

/** Routes within this many boxes of each other rank by chance, which keeps a beam varied. */
const LUCK_BOXES = 8;

interface Route {
  readonly shifts: readonly number[];
  readonly arena: Arena;
  readonly cost: number;
}

function search(parked: Arena, width: number, random: Random): Route | undefined {
  function extend(shifts: readonly number[], options: readonly Choice[]): Route[] {
    return options.filter(({ arena }) => arena.result !== "crash").map(({ shift, arena }) => ({
      shifts: [...shifts, shift],
      arena,
      cost: arena.boxesLeft + below(random, LUCK_BOXES),
    }));
  }

  let beam = extend([], startingChoices(parked));
  for (let turn = 0; turn < MAX_TURNS && beam.length > 0; turn++) {
    const routes = beam.flatMap(({ shifts, arena }) => extend(shifts, choices(arena)));
    const found = routes.find(({ arena }) => arena.result === "cleared");
    if (found) return found;
    beam = routes.sort((a, b) => a.cost - b.cost).slice(0, width);
  }
  return undefined;
}

/** The roadways to cross at each turn, the starting one first, to pick up every box unharmed. */
export function findRoute(parked: Arena, random: Random): readonly number[] | undefined {
  for (const width of BEAM_WIDTHS) {
    const route = search(parked, width, random);
    if (route) return route.shifts;
  }
  return undefined;
}
