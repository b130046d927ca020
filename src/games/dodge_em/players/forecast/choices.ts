/** Looks ahead by playing copies of an arena from turn to turn, for all that plans or warns. */

import { IDLE } from "../../../../engine/rules.ts";
import { type Arena, drive, speedNow } from "../../rules/arena.ts";
import { gapToTurn, nextTurn, pendingShift, possibleShift, strideOf } from "../../rules/car.ts";
import { FAST, pressFor } from "../../rules/input.ts";
import { EVERY_TURN } from "../../rules/levels.ts";
import { TOP } from "../../rules/roadways.ts";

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

/** A copy that can be driven on without touching the original. */
export function copyOf(arena: Arena): Arena {
  return {
    ...arena,
    player: { ...arena.player },
    opponents: arena.opponents.map((car) => ({ ...car })),
    boxes: arena.boxes.slice(),
  };
}

/** A copy in which a person in the blue car is expected to chase at every turn. */
function chased(arena: Arena): Arena {
  return { ...copyOf(arena), chaseAt: arena.chaseAt.length > 0 ? arena.chaseAt : EVERY_TURN };
}

/** Drives one tick, with every car keeping its speed. */
export function tick(arena: Arena, press: number): void {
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
    const arena = chased(parked);
    tick(arena, startingPress(shift));
    if (shift === 2) {
      while (arena.ticks < SECOND_PRESS_TICK) tick(arena, IDLE);
      tick(arena, startingPress(shift));
    }
    return choiceOf(shift, parked, arena);
  });
}

function take(atTurn: Arena, shift: number): Choice {
  const arena = copyOf(atTurn);
  arena.player.pending = shift;
  tick(arena, IDLE);
  return choiceOf(shift, atTurn, arena);
}

function shiftsAt({ player }: Arena): number[] {
  return SHIFTS.filter((shift) => possibleShift(player, shift) === shift);
}

/** Every way to take the brown car's next turn at its present speed. None, if it never gets there. */
export function choices(now: Arena): Choice[] {
  const atTurn = coastToTurn(chased(now));
  return atTurn.result === "open" ? shiftsAt(atTurn).map((shift) => take(atTurn, shift)) : [];
}

/** Where the next turn leads if nothing more is pressed, in either car. */
export function presentChoice(now: Arena): Choice {
  const atTurn = coastToTurn(copyOf(now));
  if (atTurn.result !== "open") return { shift: 0, arena: atTurn, picked: 0 };
  return take(atTurn, pendingShift(atTurn.player));
}

/** Through how many turns, this one and at most `further` more, the best driving keeps the car whole. */
export function turnsSurvived({ arena }: Choice, further: number): number {
  if (arena.result === "crash") return 0;
  if (arena.result === "cleared" || further === 0) return further + 1;
  let most = 0;
  for (const shift of shiftsAt(arena)) {
    most = Math.max(most, turnsSurvived(take(arena, shift), further - 1));
    if (most === further) break;
  }
  return most + 1;
}

/** The choices that keep the car whole longest, in the order given. */
export function safest(options: readonly Choice[], further: number): Choice[] {
  const survived = options.map((choice) => turnsSurvived(choice, further));
  const most = Math.max(...survived);
  return options.filter((_, index) => survived[index] === most);
}

/**
 * How many turns after this one it takes to reach a box, if at most `further`. A box counts only if
 * the car can stay whole for `escape` turns after it.
 */
export function turnsToBoxes(choice: Choice, further: number, escape = 0): number {
  const { arena, picked } = choice;
  if (arena.result === "crash") return Infinity;
  if (picked > 0) return turnsSurvived(choice, escape) > escape ? 0 : Infinity;
  let least = Infinity;
  for (const shift of shiftsAt(arena)) {
    // Only a shorter way than the best so far is worth the search.
    const limit = Math.min(further, least - 1) - 1;
    if (limit >= 0) least = Math.min(least, 1 + turnsToBoxes(take(arena, shift), limit, escape));
  }
  return least;
}

/** A word that changes whenever a car is set on another course, and so a forecast goes stale. */
export function courseOf({ player, opponents }: Arena): string {
  return [player, ...opponents]
    .map((car) => `${nextTurn(car)} ${car.roadway} ${car.pending} ${car.fast}`).join();
}

/** Looking ahead is too dear for every frame, so an answer is kept until a car changes course. */
export function remembered<Answer>(work: (arena: Arena) => Answer): (arena: Arena) => Answer {
  const answers = new WeakMap<Arena, { course: string; answer: Answer }>();
  return (arena) => {
    const course = courseOf(arena);
    const known = answers.get(arena);
    if (known?.course === course) return known.answer;
    const answer = work(arena);
    answers.set(arena, { course, answer });
    return answer;
  };
}
