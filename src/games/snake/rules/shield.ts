/** `Y`: a short time in which obstacles do no harm. */

import { actor, type Event, type Snake, type State } from "./state.ts";

export const SHIELD_MOVES = 9;
export const RECHARGE_MOVES = 100;

export function shieldIsReady(snake: Snake): boolean {
  return snake.shield === 0 && snake.recharge === 0;
}

export function raiseShield(state: State, snake: Snake, events: Event[]): void {
  if (!shieldIsReady(snake)) return;
  snake.shield = SHIELD_MOVES;
  events.push({ kind: "shield", ...actor(state, snake) });
}

/** Counts one move. The shield's last move lasts until the head is out of the obstacle. */
export function wearShield(state: State, snake: Snake, events: Event[]): void {
  if (snake.recharge > 0 && --snake.recharge === 0) {
    events.push({ kind: "recharged", ...actor(state, snake) });
  }
  if (snake.shield === 0) return;
  const inside = state.board.obstacles.includes(snake.trail[0]);
  if (inside) events.push({ kind: "shield-hit", ...actor(state, snake) });
  if (snake.shield > 1 || !inside) snake.shield--;
  if (snake.shield > 0) return;
  snake.recharge = RECHARGE_MOVES;
  events.push({ kind: "shield-down", ...actor(state, snake) });
}
