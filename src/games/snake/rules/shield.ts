/** `Y`: a short time in which obstacles do no harm. */

import type { Board } from "./board.ts";
import type { Event, Snake } from "./state.ts";

export const SHIELD_MOVES = 9;
export const RECHARGE_MOVES = 100;

export function shieldIsReady(snake: Snake): boolean {
  return snake.shield === 0 && snake.recharge === 0;
}

export function raiseShield(snake: Snake, events: Event[]): void {
  if (!shieldIsReady(snake)) return;
  snake.shield = SHIELD_MOVES;
  events.push({ kind: "shield", snake });
}

/** Counts one move. The shield's last move lasts until the head is out of the obstacle. */
export function wearShield(board: Board, snake: Snake, events: Event[]): void {
  if (snake.recharge > 0 && --snake.recharge === 0) events.push({ kind: "recharged", snake });
  if (snake.shield === 0) return;
  const inside = board.obstacles.includes(snake.trail[0]);
  if (inside) events.push({ kind: "shield-hit", snake });
  if (snake.shield > 1 || !inside) snake.shield--;
  if (snake.shield > 0) return;
  snake.recharge = RECHARGE_MOVES;
  events.push({ kind: "shield-down", snake });
}
