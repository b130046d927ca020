/** Whether two cars met during the last tick. */

import type { Car } from "./car.ts";
import { CELL } from "./roadways.ts";

/** Cars overlap when their centres are closer than this: a car's width, wheels included. */
const CRASH_GAP = CELL * 7 / 10;

/** Passing closer than this is a near miss: it takes in the next roadway, but no further. */
const NEAR_GAP = CELL * 6 / 5;

/** A near miss is told once, on the tick when the cars stop closing in. */
export function meeting(a: Car, b: Car): "crash" | "near-miss" | undefined {
  const x = a.x - b.x;
  const y = a.y - b.y;
  if (x * x + y * y < CRASH_GAP * CRASH_GAP) return "crash";

  // Seen from b, a moved in a straight line. Its closest point may lie between the two ticks.
  const fromX = a.fromX - b.fromX;
  const fromY = a.fromY - b.fromY;
  const dx = x - fromX;
  const dy = y - fromY;
  if (fromX * dx + fromY * dy >= 0 || x * dx + y * dy < 0) return undefined;
  const cross = fromX * dy - fromY * dx;
  const travel = dx * dx + dy * dy;
  if (cross * cross < CRASH_GAP * CRASH_GAP * travel) return "crash";
  return cross * cross < NEAR_GAP * NEAR_GAP * travel ? "near-miss" : undefined;
}
