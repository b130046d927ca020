/**
 * Works out the field's warnings. They follow the course that the brown car is on and never weigh
 * another way to take its next turn, so they cannot name the way to go.
 */

import { IDLE } from "../../../../engine/rules.ts";
import { copyOf, courseOf, presentChoice, remembered, tick, turnsSurvived } from "./choices.ts";
import type { Arena } from "../../rules/arena.ts";
import { type Car, reachedTurn } from "../../rules/car.ts";

/** A trap closes at most this many turns after the one that leads into it, on any level. */
export const TRAP_TURNS = 4;

/** A meeting that a later turn can still avoid shows once it is this few turns away. */
const NOTICE_TURNS = 2;

/** Where the cars meet if nobody presses anything more. */
export interface Meeting {
  /** The brown car at that moment. */
  readonly car: Car;
  /** How many turns it takes on the way. */
  readonly turns: number;
  /** No turn after the next one can avoid a crash. */
  readonly urgent: boolean;
}

export interface Signals {
  readonly meeting?: Meeting;
  /** For each blue car, the roadways that it will cross at its next turn: inward if positive. */
  readonly shifts: readonly number[];
}

/** Whether the next turn, taken as it is set, leads to a crash that no later turn can avoid. */
export function isLastChance(arena: Arena): boolean {
  // What a person in the blue car will do later is anyone's guess.
  const further = arena.chaseAt.length > 0 ? TRAP_TURNS : 0;
  return turnsSurvived(presentChoice(arena), further) <= further;
}

function workOutSignals(now: Arena): Signals {
  const urgent = isLastChance(now);
  const horizon = urgent ? TRAP_TURNS + 1 : NOTICE_TURNS;
  const arena = copyOf(now);
  const shifts: number[] = [];
  let turns = 0;
  while (arena.result === "open" && turns <= horizon) {
    tick(arena, IDLE);
    if (reachedTurn(arena.player)) turns++;
    for (let at = 0; at < arena.opponents.length; at++) {
      const car = arena.opponents[at];
      if (reachedTurn(car)) shifts[at] ??= car.roadway - car.cameOn;
    }
  }
  return {
    meeting: arena.result === "crash" ? { car: arena.player, turns, urgent } : undefined,
    shifts: arena.opponents.map((_, at) => shifts[at] ?? 0),
  };
}

/** A word that stays the same from tick to tick while every car keeps to one straight line. */
function pathOf(arena: Arena): string {
  const { player, opponents, ticks, speed, boxesLeft } = arena;
  const lines = [player, ...opponents].map((car) =>
    `${car.side} ${car.along - car.stride * ticks} ${car.radius - car.slide * ticks} ${car.cameOn}`
  );
  return `${courseOf(arena)} ${lines} ${speed} ${boxesLeft}`;
}

/** Each rollback in a duel makes a new arena, most often with the cars just where they were. */
let lastInVersus: { readonly path: string; readonly signals: Signals } | undefined;

const rememberedSignals = remembered(workOutSignals);

/** What an open arena warns of. */
export function signalsOf(arena: Arena): Signals {
  if (arena.chaseAt.length > 0) return rememberedSignals(arena);
  const path = pathOf(arena);
  if (lastInVersus?.path !== path) lastInVersus = { path, signals: rememberedSignals(arena) };
  return lastInVersus.signals;
}
