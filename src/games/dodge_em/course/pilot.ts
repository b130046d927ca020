/** Drives a plan with a person's presses and room for error. All the house's routes are its work. */

import type { Course } from "../../../engine/course/course.ts";
import { IDLE, TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { append, type Track } from "../../../engine/track.ts";
import { NORMAL_SPEED } from "../rules/arena.ts";
import { nextTurn, pendingShift, possibleShift, reachedTurn } from "../rules/car.ts";
import { FAST, pressFor } from "../rules/input.ts";
import { CELL } from "../rules/roadways.ts";
import { LETTER } from "./grid.ts";
import { FLIGHT, forwardPress, tick } from "./rules.ts";
import { cellsAhead, copyOf, distanceToTurn, letterAt, startState, type State } from "./state.ts";

/** The least time between two presses. */
const REST_TICKS = TICKS_PER_SECOND / 6;

/** It slows down this far before what it must meet slowly, and speeds up this long after. */
const BRAKING_DISTANCE = CELL * 3 / 2;
const CAUTION_TICKS = 8;

/** With less road than this before it must slow down, a thumb has no time for another press. */
const BUSY_DISTANCE = BRAKING_DISTANCE + REST_TICKS * 2 * NORMAL_SPEED;

/** A forgiving route also works for a driver who is this far behind it, or ahead. */
const DRIFT_TICKS = [10, -5];

/** From one turn to the next. */
export interface Leg {
  /** Roadways to cross at its end: inward if positive. */
  readonly shift: number;
  /** Double speed, but not on oil; the same, and jumping only over cones; or normal speed. */
  readonly pace: "fast" | "grounded" | "slow";
}

export interface Drive {
  readonly state: State;
  readonly track: Track;
  fast: boolean;
  /** The tick of the last press, and the last one that called for normal speed. */
  pressedAt: number;
  slowAt: number;
}

/** At the start. A `forgiving` drive has to miss each blue car a little early and late too. */
export function startDrive(course: Course, forgiving: boolean): Drive {
  const state = startState(course);
  const opponents = state.opponents.flatMap((car) =>
    [0, ...forgiving ? DRIFT_TICKS : []].map((ticks) => (
      { ...car, along: car.along + ticks * NORMAL_SPEED * (car.fast ? 2 : 1) }
    ))
  );
  return {
    state: { ...state, opponents },
    track: [],
    fast: false,
    pressedAt: 0,
    slowAt: -Infinity,
  };
}

export function copyDrive(drive: Drive): Drive {
  return { ...drive, state: copyOf(drive.state), track: drive.track.slice() };
}

/** Where on the leg the car must be slow, as distances from its end, in the order of driving. */
function slowPlaces(state: State, { shift, pace }: Leg): number[] {
  const length = distanceToTurn(state.player);
  const places: number[] = [];
  let landing = state.flight;
  const cells = cellsAhead(state);
  for (const [at, cell] of cells.entries()) {
    const mustJump = cells.slice(at + 1, at + 3).some((next) =>
      letterAt(state, next) === LETTER.cone
    );
    const letter = cell.distance > landing && letterAt(state, cell);
    if (letter === LETTER.ramp && (pace === "fast" || mustJump)) landing = cell.distance + FLIGHT;
    else if (letter === LETTER.ramp || letter === LETTER.oil) places.push(length - cell.distance);
  }
  return Math.abs(shift) > 1 ? [...places, 0] : places;
}

/** Switches the speed, or gives a direction to press. `room` is the road left for double speed. */
function decide(drive: Drive, shift: number, room: number): number {
  const { player, ticks } = drive.state;
  const busy = room <= BUSY_DISTANCE;
  if (ticks === 0) {
    drive.fast = !busy;
    return forwardPress(player);
  }
  if (room <= BRAKING_DISTANCE) drive.slowAt = ticks;
  if (ticks < drive.pressedAt + REST_TICKS) return IDLE;
  if (drive.fast ? room <= BRAKING_DISTANCE : !busy && ticks >= drive.slowAt + CAUTION_TICKS) {
    drive.fast = !drive.fast;
    drive.pressedAt = ticks;
    return IDLE;
  }
  const missing = possibleShift(player, shift) - pendingShift(player);
  if (missing === 0 || (drive.fast && busy)) return IDLE;
  drive.pressedAt = ticks;
  return pressFor(nextTurn(player), missing);
}

/** Drives until the car has taken its next turn, or the try is over. */
export function driveLeg(drive: Drive, leg: Leg): void {
  const { state, track } = drive;
  const places = slowPlaces(state, leg);
  do {
    const distance = distanceToTurn(state.player);
    while (places.length > 0 && places[0] >= distance) places.shift();
    const room = leg.pace === "slow" ? 0 : distance - (places[0] ?? -Infinity);
    const input = decide(drive, leg.shift, room) + (drive.fast ? FAST : 0);
    append(track, input, 1);
    tick(state, input);
  } while (!state.ending && !reachedTurn(state.player));
}
