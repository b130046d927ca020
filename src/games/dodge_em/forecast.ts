/** Looks ahead by playing copies of an arena from turn to turn, for the coach and for autoplay. */

import { IDLE } from "../../engine/rules.ts";
import { type Arena, drive, speedNow } from "./rules/arena.ts";
import { gapToTurn, possibleShift, strideOf } from "./rules/car.ts";
import { FAST, pressFor } from "./rules/input.ts";
import { EVERY_TURN } from "./rules/levels.ts";
import { TOP } from "./rules/roadways.ts";

/** One way to take a turn, and where it leads. */
export interface Choice {
  /** Roadways crossed: inward if positive. */
  readonly shift: number;
  /** A tick before the turn after, unless it ended on the way. */
  readonly arena: Arena;
  /** Boxes picked up between the two turns. */
  readonly picked: number;
}

/** When a second press at the start comes: a third of a second after the first. */
export const SECOND_PRESS_TICK = 20;

/** Gentlest first. */
const SHIFTS = [0, 1, -1, 2, -2];

/** A person in the blue car is expected to chase at every turn. */
function copyOf(arena: Arena): Arena {
  return {
    ...arena,
    player: { ...arena.player },
    opponents: arena.opponents.map((car) => ({ ...car })),
    chaseAt: arena.chaseAt.length > 0 ? arena.chaseAt : EVERY_TURN,
    boxes: arena.boxes.slice(),
  };
}

function tick(arena: Arena, press: number): void {
  drive(arena, press + (arena.player.fast ? FAST : 0));
}

function coastToTurn(arena: Arena): Arena {
  const { player } = arena;
  while (arena.result === "open") {
    const gap = gapToTurn(player);
    if (gap > 0 && gap <= strideOf(player, speedNow(arena))) break;
    tick(arena, IDLE);
  }
  return arena;
}

function choiceOf(shift: number, before: Arena, turning: Arena): Choice {
  const arena = coastToTurn(turning);
  return { shift, arena, picked: before.boxesLeft - arena.boxesLeft };
}

/** The press that starts the cars: down to cross a roadway, or else straight ahead. */
export function startingPress(shift: number): number {
  return shift > 0 ? pressFor(TOP, shift) : pressFor(TOP + 1, -1);
}

/** The ways to leave the start, simplest first. */
export function startingChoices(parked: Arena): Choice[] {
  return [1, 0, 2].map((shift) => {
    const arena = copyOf(parked);
    tick(arena, startingPress(shift));
    if (shift === 2) {
      while (arena.ticks < SECOND_PRESS_TICK) tick(arena, IDLE);
      tick(arena, startingPress(shift));
    }
    return choiceOf(shift, parked, arena);
  });
}

/** Every way to take the brown car's next turn at its present speed. None, if it never gets there. */
export function choices(now: Arena): Choice[] {
  const atTurn = coastToTurn(copyOf(now));
  if (atTurn.result !== "open") return [];
  return SHIFTS.filter((shift) => possibleShift(atTurn.player, shift) === shift).map((shift) => {
    const arena = copyOf(atTurn);
    arena.player.pending = shift;
    tick(arena, IDLE);
    return choiceOf(shift, atTurn, arena);
  });
}
