/** Where things stand on the screen, and how a car looks between two ticks. */

import type { Car } from "../rules/car.ts";
import { CELL, type Point, radiusOf, xAt, yAt } from "../rules/roadways.ts";

/** A cell's side and the field's, in the view's units. */
export const TILE = 50;
export const SIZE = 12.2 * TILE;

/** A corner is rounded off from this far before it to this far after. */
const BEND = CELL * 0.6;

/** How far a car's nose swings in the middle of a crossing of one roadway, in degrees. */
const LEAN = 36;

/** It swings this far in the first tick at any speed, so that a swipe is seen to be answered. */
const FIRST_LEAN = 24;

export interface Pose extends Point {
  /** Degrees clockwise from facing right. */
  readonly angle: number;
}

/** A place in the rules as a place in the view. */
export function onScreen({ x, y }: Point): Point {
  return { x: SIZE / 2 + x * TILE / CELL, y: SIZE / 2 + y * TILE / CELL };
}

/** The place in the view that is `radius` from the centre and `clockwise` past a side's turn. */
export function placeAt(side: number, radius: number, clockwise: number): Point {
  return onScreen({ x: xAt(side, radius, clockwise), y: yAt(side, radius, clockwise) });
}

/** Degrees by which the nose points inward: none at either end of a crossing. */
function leanOf(car: Car, radius: number): number {
  const left = (radius - radiusOf(car.roadway)) / CELL;
  const whole = Math.max(1, Math.abs(car.roadway - car.cameOn));
  const swing = Math.sin(Math.PI * left / whole) * Math.sqrt(whole) * LEAN;
  if (car.slide === 0 || Math.abs(left) < whole / 2) return swing;
  const ticks = (whole - Math.abs(left)) * CELL / Math.abs(car.slide);
  return Math.sign(left) * Math.max(Math.abs(swing), Math.min(ticks, 1) * FIRST_LEAN);
}

/** The car's pose, `blend` of the way from the last tick to this one. */
export function poseOf(car: Car, blend: number): Pose {
  const radius = car.radius - car.slide * (1 - blend);
  const clockwise = (car.along - car.stride * (1 - blend)) * car.heading;

  // A parabola that touches both straights. It holds a little past the side's end too.
  const toward = Math.sign(clockwise);
  const bend = Math.max(0, (Math.abs(clockwise) - radius + BEND) / (2 * BEND));
  const share = Math.min(1, bend);
  const sunk = BEND * (bend > 1 ? 2 * bend - 1 : bend * bend);
  const { x, y } = placeAt(car.side, radius - sunk, clockwise - toward * sunk);

  const facing = 90 * car.side + (car.heading > 0 ? 0 : 180);
  return { x, y, angle: facing + toward * 90 * share + car.heading * leanOf(car, radius) };
}

/** The pose of a car that has driven `distance` further on the roadway nearest to it. */
export function poseAlong(car: Car, distance: number): Pose {
  const radius = Math.round(car.radius / CELL) * CELL;
  const along = car.along + distance;
  const corners = Math.round(along / (2 * radius));
  const side = (car.side + corners * car.heading + 4) % 4;
  const pose = poseOf({ ...car, side, radius, along: along - 2 * radius * corners }, 1);
  return { ...pose, angle: pose.angle - car.heading * leanOf(car, radius) };
}

/** The place that lies `distance` in front of a pose, in the view's units. */
export function ahead({ x, y, angle }: Pose, distance: number): Point {
  const radians = angle * Math.PI / 180;
  return { x: x + Math.cos(radians) * distance, y: y + Math.sin(radians) * distance };
}
