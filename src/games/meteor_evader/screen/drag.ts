/** Turns a finger's movement into the ship's, when the finger may be the faster of the two. */

import { keepInside, type Point } from "../rules/field.ts";
import { TOP_SPEED } from "../rules/input.ts";

/** Enough for a flick to clear the largest meteor; little enough to end in a third of a second. */
const MOST_OWED_PIXELS = 20 * TOP_SPEED;

/** After a lift the ship all but stops, yet a stroke shorter than a tick still moves it. */
export const OWED_AFTER_LIFT_PIXELS = 3 * TOP_SPEED;

/** A finger that goes back this far has turned round. Less is the tremble at a flick's end. */
const TURN_PIXELS = 8;

export interface Drag {
  /** The finger's movement that the ship has yet to make. */
  readonly owed: Point;
  /** How far the finger has gone against that, with no move along it since. */
  readonly back: Point;
}

export function createDrag(): Drag {
  return { owed: { x: 0, y: 0 }, back: { x: 0, y: 0 } };
}

/** The factor that brings both axes within a limit and keeps the direction. */
function fit({ x, y }: Point, limit: number): number {
  const longest = Math.max(Math.abs(x), Math.abs(y));
  return longest > limit ? limit / longest : 1;
}

/** Forgets what is owed beyond a limit. */
export function forgive({ owed }: Drag, limit: number): void {
  const share = fit(owed, limit);
  owed.x *= share;
  owed.y *= share;
}

/** Adds a movement. A finger that turns round is obeyed at once, whatever was still owed. */
export function pull({ owed, back }: Drag, axis: keyof Point, distance: number): void {
  if (distance === 0) return;
  const against = distance * owed[axis] < 0 && Math.abs(owed[axis]) >= 1;
  back[axis] = against ? back[axis] + distance : 0;
  if (Math.abs(back[axis]) < TURN_PIXELS) {
    owed[axis] += distance;
  } else {
    owed[axis] = back[axis];
    back[axis] = 0;
  }
}

/** This tick's move, in whole pixels. Fractions stay owed; movement into a wall does not. */
export function pay(drag: Drag, ship: Point): Point {
  const { owed } = drag;
  owed.x = keepInside(ship.x + owed.x) - ship.x;
  owed.y = keepInside(ship.y + owed.y) - ship.y;
  const share = fit(owed, TOP_SPEED);
  const move = { x: Math.round(owed.x * share), y: Math.round(owed.y * share) };
  forgive(drag, MOST_OWED_PIXELS);
  owed.x -= move.x;
  owed.y -= move.y;
  return move;
}
