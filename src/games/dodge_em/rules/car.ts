/** One car: it rolls along its roadway, and crosses to another in a turn's opening. */

import { shiftOf } from "./input.ts";
import { CELL, INNERMOST, OPENING, radiusOf, TOP, xAt, yAt } from "./roadways.ts";

export const CLOCKWISE = 1;
export const COUNTER_CLOCKWISE = -1;

/** However late a crossing begins, it is over this far past the turn, clear of the wall's end. */
const CROSSED_BY = CELL * 5 / 4;

export interface Car {
  readonly heading: typeof CLOCKWISE | typeof COUNTER_CLOCKWISE;
  side: number;
  /** How far it has driven past its side's turn: negative before it. */
  along: number;
  /** The roadway that it is on, or crossing to. */
  roadway: number;
  /** The roadway on which it came to its latest turn. */
  cameOn: number;
  /** Its distance from the centre, which lags behind `roadway` during a crossing. */
  radius: number;
  /** Whether it is in an opening where it may still cross. */
  turning: boolean;
  /** Roadways to cross at the next turn: inward if positive. */
  pending: number;
  fast: boolean;
  /** How far the last tick took it forward, and outward. */
  stride: number;
  slide: number;
  /** Where it is, and where it was a tick ago. */
  x: number;
  y: number;
  fromX: number;
  fromY: number;
}

/** A car at a turn of the outermost roadway. Only the brown car may take the turn it starts at. */
export function carAt(side: number, heading: Car["heading"], fast: boolean): Car {
  const radius = radiusOf(0);
  const x = xAt(side, radius, 0);
  const y = yAt(side, radius, 0);
  return {
    heading,
    side,
    along: 0,
    roadway: 0,
    cameOn: 0,
    radius,
    turning: heading === CLOCKWISE && side === TOP,
    pending: 0,
    fast,
    stride: 0,
    slide: 0,
    x,
    y,
    fromX: x,
    fromY: y,
  };
}

/**
 * How far the car has still to drive to its side's turn; negative once past it. The brown car turns
 * as it enters the opening and a blue one in the middle. Without that lead, level 3 has no way through.
 */
export function gapToTurn(car: Car): number {
  return (car.heading === CLOCKWISE ? -OPENING : 0) - car.along;
}

/** The side whose turn the car comes to next. */
export function nextTurn(car: Car): number {
  return gapToTurn(car) > 0 ? car.side : (car.side + car.heading + 4) % 4;
}

/** How many roadways the car can cross at one turn. */
function reachOf(car: Car): number {
  return car.heading === CLOCKWISE && !car.fast ? 2 : 1;
}

/** As much of a shift as the car's reach and the arena's edges allow. */
export function possibleShift(car: Car, shift: number): number {
  const reach = reachOf(car);
  return Math.max(-reach, -car.roadway, Math.min(shift, reach, INNERMOST - car.roadway)) | 0;
}

/** The roadways that the car will cross at its next turn, if nothing more is pressed. */
export function pendingShift(car: Car): number {
  return possibleShift(car, car.pending);
}

/** Takes a press at once in an opening that it points across, else keeps it for the next turn. */
export function steer(car: Car, press: number): void {
  const shift = car.turning ? shiftOf(car.side, press) : 0;
  if (shift === 0) {
    car.pending = possibleShift(car, pendingShift(car) + shiftOf(nextTurn(car), press));
  } else if ((car.roadway - car.cameOn) * shift < reachOf(car)) {
    car.roadway += possibleShift(car, shift);
  }
}

/** How far the car drives in a tick, given the normal speed. */
export function strideOf(car: Car, speed: number): number {
  return car.fast ? 2 * speed : speed;
}

/** A crossing takes one cell of road, of one roadway or two, unless it is begun very late. */
function slideOf(car: Car): number {
  const gap = radiusOf(car.roadway) - car.radius;
  const room = CROSSED_BY - car.along;
  if (gap === 0 || room <= car.stride) return gap;
  const even = car.stride * Math.max(1, Math.abs(car.roadway - car.cameOn));
  const late = Math.ceil(car.stride * Math.abs(gap) / room);
  return Math.sign(gap) * Math.min(Math.abs(gap), Math.max(even, late));
}

/** Moves the car by one tick. Its stride is at most a cell. */
export function roll(car: Car, speed: number): void {
  car.stride = strideOf(car, speed);
  car.slide = slideOf(car);
  car.radius += car.slide;
  car.along += car.stride;
  if (car.along > OPENING) car.turning = false;
  if (car.along >= car.radius) {
    car.along -= 2 * car.radius;
    car.side = (car.side + car.heading + 4) % 4;
  }
  car.fromX = car.x;
  car.fromY = car.y;
  car.x = xAt(car.side, car.radius, car.along * car.heading);
  car.y = yAt(car.side, car.radius, car.along * car.heading);
}

/** Whether the last tick brought the car to a turn. */
export function reachedTurn(car: Car): boolean {
  return gapToTurn(car) <= 0 && gapToTurn(car) + car.stride > 0;
}

/** Begins the pending crossing, if any. What is beyond the car's reach is dropped. */
export function takeTurn(car: Car): void {
  car.turning = true;
  car.cameOn = car.roadway;
  car.roadway += pendingShift(car);
  car.pending = 0;
}
