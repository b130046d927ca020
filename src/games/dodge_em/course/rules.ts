/** The mode `course`: one tick of driving among the pieces. */

import { CLEARED, courseRules } from "../../../engine/course/rules.ts";
import { IDLE, type Input, TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { NORMAL_SPEED, PICK_UP_GAP, speedNow } from "../rules/arena.ts";
import { type Car, reachedTurn, roll, steer, takeTurn } from "../rules/car.ts";
import { meeting } from "../rules/collision.ts";
import { accepts, FAST, pressFor, pressOf } from "../rules/input.ts";
import { CELL, type Point } from "../rules/roadways.ts";
import { cellAt, LETTER } from "./grid.ts";
import { kit } from "./kit.ts";
import { boxOf, centreOf, letterAt, reachable, startState, type State } from "./state.ts";

/** A jump clears the two cells after its ramp, and lands before the third. */
export const FLIGHT = CELL * 11 / 4;

/** A car that spins crawls at half of the normal speed. */
export const SPIN_TICKS = TICKS_PER_SECOND;

/** The endings, beside `CLEARED`. */
const HIT_CAR = "crashed";
export const HIT_CONE = "cone";

export interface Event extends Point {
  readonly kind:
    | "start"
    | "boost"
    | "swerve"
    | "barred"
    | "gift"
    | "spin"
    | "jump"
    | "land"
    | "switch"
    | "near-miss"
    | "cone"
    | "crash"
    | "cleared";
  /** The gifts still to collect when it happened. */
  readonly left: number;
}

type Tell = (kind: Event["kind"], where: Point) => void;

/** The press that points the way that the brown car faces. As the first one, it only starts it. */
export function forwardPress({ side }: Car): number {
  return pressFor((side + 1) % 4, -1);
}

/** Holds back a crossing from that roadway at the first barrier. Gives whether there was one. */
function stopAtBarrier(state: State, car: Car, from: number): boolean {
  const aim = car.roadway;
  car.roadway = reachable(state, car.side, from, aim);
  return car.roadway !== aim;
}

function settleCrossing(state: State, from: number, tell: Tell): void {
  const { player } = state;
  if (stopAtBarrier(state, player, from)) tell("barred", player);
  if (player.roadway !== from) tell("swerve", player);
}

function obey(state: State, input: Input, tell: Tell): void {
  const { player } = state;
  const { roadway, fast } = player;
  player.fast = state.flight > 0 || (state.spinTicks === 0 && input >= FAST);
  if (player.fast && !fast) tell("boost", player);
  const press = pressOf(input);
  if (press === IDLE || (state.ticks === 1 && press === forwardPress(player))) return;
  steer(player, press);
  settleCrossing(state, roadway, tell);
}

/** Lets the piece act whose cell the last tick brought the brown car to, if any. */
function meetPiece(state: State, tell: Tell): void {
  const { side, roadway, along, stride, fast } = state.player;
  const past = Math.floor((along + PICK_UP_GAP) / CELL);
  if (along + PICK_UP_GAP - stride >= past * CELL) return;
  const cell = cellAt(side, roadway, past);
  const letter = letterAt(state, cell);
  const centre = centreOf(cell);
  if (letter === LETTER.gift && state.boxes[boxOf(cell)] === 1) {
    state.boxes[boxOf(cell)] = 0;
    state.left--;
    tell("gift", centre);
    if (state.left > 0) return;
    state.ending = CLEARED;
    tell("cleared", centre);
  } else if (letter === LETTER.cone) {
    state.ending = HIT_CONE;
    tell("cone", centre);
  } else if (letter === LETTER.switch) {
    state.flipped = !state.flipped;
    state.flippedAt = state.ticks;
    tell("switch", centre);
  } else if (letter === LETTER.oil && fast) {
    state.spinTicks = SPIN_TICKS;
    tell("spin", centre);
  } else if (letter === LETTER.ramp && fast) {
    state.flight = FLIGHT;
    tell("jump", centre);
  }
}

function driveBrown(state: State, speed: number, tell: Tell): void {
  const { player } = state;
  roll(player, state.spinTicks > 0 ? speed >> 1 : speed);
  if (state.spinTicks > 0) state.spinTicks--;
  if (state.flight > 0) {
    state.flight = Math.max(0, state.flight - player.stride);
    if (state.flight === 0) tell("land", player);
  } else {
    meetPiece(state, tell);
  }
  if (!reachedTurn(player)) return;
  takeTurn(player);
  settleCrossing(state, player.cameOn, tell);
}

function driveBlue(state: State, speed: number, tell: Tell): void {
  const { player } = state;
  for (const car of state.opponents) {
    roll(car, speed);
    if (car.hunts && reachedTurn(car)) {
      car.pending = player.roadway - car.roadway;
      takeTurn(car);
      stopAtBarrier(state, car, car.cameOn);
    }
    // The last gift wins over a collision, and a car in the air is out of reach.
    const met = state.ending || state.flight > 0 ? undefined : meeting(player, car);
    if (met) tell(met, { x: (player.x + car.x) >> 1, y: (player.y + car.y) >> 1 });
    if (met === "crash") state.ending = HIT_CAR;
  }
}

function step(state: State, input: Input, tell: Tell): void {
  const speed = speedNow({ speed: NORMAL_SPEED, ticks: state.ticks });
  if (state.ticks === 1) tell("start", state.player);
  obey(state, input, tell);
  driveBrown(state, speed, tell);
  driveBlue(state, speed, tell);
}

const UNHEARD: Tell = () => {};

/** Plays one tick with no events, for all that looks ahead. */
export function tick(state: State, input: Input): void {
  state.ticks++;
  step(state, input, UNHEARD);
}

export const rules = courseRules<State, Event>(kit, {
  accepts,
  start: startState,
  waits: ({ ticks }, [input]) => ticks === 0 && pressOf(input) === IDLE,
  step(state, [input]) {
    const events: Event[] = [];
    step(state, input, (kind, { x, y }) => events.push({ kind, x, y, left: state.left }));
    return events;
  },
});
