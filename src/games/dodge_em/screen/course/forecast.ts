/** What happens on a course if nothing more is pressed. It never weighs another way. */

import { CLEARED } from "../../../../engine/course/rules.ts";
import { IDLE } from "../../../../engine/rules.ts";
import { tick } from "../../course/rules.ts";
import { copyOf, type State } from "../../course/state.ts";
import type { Signals } from "../../players/forecast/signals.ts";
import { nextTurn, reachedTurn } from "../../rules/car.ts";
import { FAST } from "../../rules/input.ts";

/** A crash shows in red on this stretch or the next, and in stripes on the one after. */
const NOTICE_TURNS = 2;

function workOut(now: State): Signals {
  const state = copyOf(now);
  const input = now.player.fast ? FAST : IDLE;
  const shifts: number[] = [];
  let turns = 0;
  while (!state.ending && turns <= NOTICE_TURNS) {
    tick(state, input);
    if (reachedTurn(state.player)) turns++;
    state.opponents.forEach((car, at) => {
      if (car.hunts && reachedTurn(car)) shifts[at] ??= car.roadway - car.cameOn;
    });
  }
  const crashes = state.ending !== undefined && state.ending !== CLEARED;
  return {
    meeting: crashes ? { car: state.player, turns, urgent: turns < NOTICE_TURNS } : undefined,
    shifts: state.opponents.map((_, at) => shifts[at] ?? 0),
  };
}

const known = new WeakMap<State, { readonly key: string; readonly signals: Signals }>();

/** An answer is kept until a car is set on another course. */
export function forecast(state: State): Signals {
  const key = [state.player, ...state.opponents]
    .map((car) => `${nextTurn(car)} ${car.roadway} ${car.pending} ${car.fast}`).join();
  if (known.get(state)?.key !== key) known.set(state, { key, signals: workOut(state) });
  return known.get(state)!.signals;
}
