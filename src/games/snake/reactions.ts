/** Answers each of the rules' events with sound, motion and vibration. */

import { palette } from "../../engine/palette.ts";
import type { Effects } from "../../stage/effects.ts";
import { dishOf, PORTAL_COLORS } from "./board_sprites.ts";
import { CELL, FIELD, middle } from "./pen.ts";
import { ahead, type Cell, columnOf, rowOf } from "./rules/board.ts";
import { passes } from "./rules/entertainment.ts";
import type { Event, State } from "./rules/state.ts";
import { skinOf } from "./snake_sprites.ts";
import { MEAL_NOTES, sounds } from "./sounds.ts";

const { coral, mint, paper, sun } = palette;

function centreOf(cell: Cell): [x: number, y: number] {
  return [middle(columnOf(cell)), middle(rowOf(cell))];
}

function reactToEnd({ ending, board, snakes }: State, effects: Effects): void {
  const happy = ending === "won" || ending === "time-up";
  effects.sound(happy ? sounds.fanfare : board.wraps ? sounds.gloom : sounds.crash);
  effects.vibrate(...happy ? [30, 50, 30, 50, 60] : [120]);
  if (happy) return effects.banner(ending === "won" ? "You won!" : "Time's up!");
  effects.shake(1);
  if (board.wraps) effects.burst(...centreOf(snakes[0].trail[0]), mint, 24, 4 * CELL);
}

/** With `valued`, each food has its own points. */
export function react(valued: boolean, event: Event, state: State, effects: Effects): void {
  const snake = "snake" in event ? event.snake : state.snakes[0];
  const [x, y] = centreOf(snake.trail[0]);
  const pan = x / FIELD - 0.5;
  const { color } = skinOf(state, snake);
  const { penalty, number } = state.round;
  switch (event.kind) {
    case "ready":
      return effects.ring(x, y, color, 2 * CELL);
    case "turn":
      return effects.sound(sounds.turn, { pan });
    case "swerve":
      effects.burst(...centreOf(snake.trail[1]), paper, 3, CELL);
      effects.sound(sounds.swerve, { pan });
      return effects.vibrate(6);
    case "eat": {
      const { food, points } = event;
      const flavour = penalty ? coral : dishOf(food, valued).color;
      const pitch = MEAL_NOTES[snake.length % MEAL_NOTES.length];
      effects.sound(penalty ? sounds.shed : sounds.eat, { pitch, pan });
      if (food.accelerates) effects.sound(sounds.rush, { pan });
      effects.burst(x, y, flavour, 5 + food.points, 1.5 * CELL);
      effects.pop(x, y, penalty ? `−${-points}` : `+${points}`, flavour);
      return effects.vibrate(12);
    }
    case "portal": {
      const { portals } = state.board;
      const exit = portals.indexOf(ahead(snake.trail[0], snake.heading, -1));
      for (const ring of [exit, exit ^ 1]) {
        effects.ring(...centreOf(portals[ring]), PORTAL_COLORS[exit >> 1], 2.5 * CELL);
      }
      effects.sound(sounds.portal, { pan });
      return effects.vibrate(10, 30, 10);
    }
    case "shield":
      effects.ring(x, y, sun, 3 * CELL);
      effects.sound(sounds.shield);
      return effects.vibrate(20);
    case "shield-hit":
      effects.burst(x, y, paper, 8, 2 * CELL);
      effects.shake(0.25);
      effects.sound(sounds.thud, { pan });
      return effects.vibrate(25);
    case "shield-down":
      return effects.sound(sounds.shieldDown);
    case "recharged":
      effects.pop(x, y, "Shield ready", sun);
      return effects.sound(sounds.chime, { volume: 0.6 });
    case "haste":
      effects.ring(x, y, paper, 2 * CELL);
      return effects.sound(sounds.rush, { volume: 0.6 });
    case "faster":
      // In Entertainment the new round's banner has said it.
      if (state.board.wraps) return;
      effects.ring(x, y, color, 4 * CELL);
      effects.sound(sounds.chime);
      return effects.vibrate(12, 40, 12);
    case "countdown":
      if (state.board.wraps && passes(penalty, snake.length)) return;
      return effects.sound(sounds.tick);
    case "state-change":
      effects.banner(penalty ? "Penalty: shrink!" : `Round ${number}: grow!`);
      effects.sound(penalty ? sounds.gloom : sounds.chime);
      return effects.vibrate(30, 50, 30);
    case "bonus":
      effects.banner(`Bonus +${event.points}`);
      effects.burst(x, y, sun, 24, 5 * CELL);
      effects.sound(sounds.fanfare);
      return effects.vibrate(30, 50, 30, 50, 60);
    case "crash":
      return effects.burst(x, y, color, 18, 3.5 * CELL);
    case "end":
      return reactToEnd(state, effects);
  }
}
