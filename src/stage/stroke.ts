/** Reads one finger's path as swipes while it is still down. It needs no screen. */

import { type Direction, mainDirection } from "./commands.ts";

/** How far a finger goes, in CSS pixels, before it has said anything. */
export const SWIPE_PIXELS = 12;

/** A thumb moves in an arc. To turn again, a stroke must go this much more across than along. */
const TURN_RATIO = 1.5;

export interface Stroke {
  /** Where the present leg began. */
  x: number;
  y: number;
  /** The last swipe, if there has been one. */
  direction?: Direction;
}

/** Follows the finger to a point, and gives the swipe if it has set off a new way. */
export function follow(stroke: Stroke, x: number, y: number): Direction | undefined {
  const dx = x - stroke.x;
  const dy = y - stroke.y;
  const more = Math.max(Math.abs(dx), Math.abs(dy));
  const less = Math.min(Math.abs(dx), Math.abs(dy));
  if (more < SWIPE_PIXELS) return undefined;
  stroke.x = x;
  stroke.y = y;
  const direction = mainDirection(dx, dy);
  if (direction === stroke.direction) return undefined;
  if (stroke.direction && more < less * TURN_RATIO) return undefined;
  stroke.direction = direction;
  return direction;
}
