/** A program that plays Dodge 'Em with a person's presses, at a person's pace. */

import { below, between, createRandom, type Random } from "../../../engine/random.ts";
import { IDLE, type Input, type InputSource, TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { SECOND_PRESS_TICK, startingPress } from "./forecast/choices.ts";
import { findRoute } from "./route.ts";
import type { Arena } from "../rules/arena.ts";
import { gapToTurn, nextTurn, possibleShift, reachedTurn } from "../rules/car.ts";
import { FAST, pressFor } from "../rules/input.ts";
import { LEVELS } from "../rules/levels.ts";
import { brownSeat, type State } from "../rules/match.ts";
import { CELL } from "../rules/roadways.ts";

/** The least time between presses: five a second. */
const PRESS_TICKS = TICKS_PER_SECOND / 5;

/** The most by which a press is put off, so that no two seeds play alike. */
const DAWDLE_TICKS = 6;

/** In `endless` it lets go of the wheel after twice round the levels, or it would play for hours. */
const RETIRES_AT_CLEARS = 2 * LEVELS.length;

/** In the blue car it changes speed this often, on average, to throw the brown car off its route. */
const WHIM_TICKS = 10 * TICKS_PER_SECOND;

/** The blue car makes up its mind this close to a turn. */
function chase({ player, opponents: [car] }: Arena): number {
  if (gapToTurn(car) <= 0 || gapToTurn(car) > CELL) return IDLE;
  const missing = possibleShift(car, player.roadway - car.roadway) - car.pending;
  return missing === 0 ? IDLE : pressFor(car.side, missing);
}

function follow({ player }: Arena, shift: number): number {
  const missing = possibleShift(player, shift) - player.pending;
  return missing === 0 ? IDLE : pressFor(nextTurn(player), missing);
}

function planFor(state: State, random: Random): number[] {
  const route = state.clears < RETIRES_AT_CLEARS ? findRoute(state.arena, random) : undefined;
  return route ? [...route] : [];
}

/** Plays one seat. In the brown car it plans a route at each start, and never uses double speed. */
export function autoplayer(seat: number, seed: number): InputSource<State> {
  const random = createRandom(seed + seat + 1);
  let shifts: number[] = [];
  let restTicks = 0;

  function paced(press: number): Input {
    if (press === IDLE || restTicks > 0) return IDLE;
    restTicks = PRESS_TICKS + between(random, 0, DAWDLE_TICKS);
    return press;
  }

  function inBlueCar(arena: Arena): Input {
    const { fast } = arena.opponents[0];
    const whim = below(random, WHIM_TICKS) === 0 && paced(FAST) === FAST;
    return paced(chase(arena)) + (fast !== whim ? FAST : 0);
  }

  return {
    input(state: State): Input {
      restTicks--;
      if (state.breakTicks > 0) return IDLE;
      const { arena } = state;
      if (brownSeat(state) !== seat) return arena.ticks === 0 ? IDLE : inBlueCar(arena);
      if (arena.ticks === 0) {
        if (restTicks > 0) return IDLE;
        shifts = planFor(state, random);
        return paced(startingPress(shifts[0] ?? 0));
      }
      if (arena.ticks < SECOND_PRESS_TICK) return IDLE;
      if (arena.ticks === SECOND_PRESS_TICK) {
        return shifts.shift() === 2 ? paced(startingPress(2)) : IDLE;
      }
      if (reachedTurn(arena.player)) shifts.shift();
      return paced(follow(arena, shifts[0] ?? 0));
    },
  };
}
