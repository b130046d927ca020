/** Answers each of the rules' events with sound, motion and vibration. */

import { palette } from "../../../engine/palette.ts";
import type { Effects } from "../../../stage/effects.ts";
import { fruitOf } from "./board_sprites.ts";
import { GREEN, PORTAL_COLORS, RED, WHITE } from "../colors.ts";
import { CELL, pointOf, toField } from "./pen.ts";
import { FIELD } from "../shapes.ts";
import type { Cell } from "../rules/board.ts";
import type { Ending, Event, Field } from "../rules/state.ts";
import { skinOf } from "./snake_sprites.ts";
import { MEAL_NOTES, sounds } from "./sounds.ts";
import { say } from "./words.ts";

const { sun } = palette;

function centreOf({ board }: Field, cell: Cell): [x: number, y: number] {
  return toField(board, pointOf(board, cell));
}

/** All but the points, which a course does not have. */
export function reactToMeal(
  valued: boolean,
  meal: Extract<Event, { kind: "eat" }>,
  state: Field,
  effects: Effects,
): void {
  const { points, penalty, eaten } = meal;
  const [x, y] = centreOf(state, meal.cell);
  const pan = x / FIELD - 0.5;
  const pitch = MEAL_NOTES[eaten % MEAL_NOTES.length];
  effects.sound(penalty ? sounds.shed : sounds.eat, { pitch, pan });
  if (meal.accelerates) effects.sound(sounds.rush, { pan });
  effects.burst(x, y, penalty ? RED[0] : fruitOf(meal, valued).color, 5 + points, 1.5 * CELL);
  effects.vibrate(12);
}

function reactToEnd(state: Field, ending: Ending, cell: Cell, effects: Effects): void {
  const { board } = state;
  if (ending === "won" || ending === "time-up") {
    effects.sound(sounds.fanfare);
    effects.vibrate(30, 50, 30, 50, 60);
    return effects.banner(ending === "won" ? say.youWon() : say.timesUp());
  }
  effects.sound(board.wraps ? sounds.gloom : sounds.crash);
  effects.vibrate(120);
  effects.shake(1);
  if (board.wraps) effects.burst(...centreOf(state, cell), GREEN[0], 24, 4 * CELL);
}

/**
 * With `valued`, each food has its own points. It reads from the state only what holds for a whole
 * run: the board's size, edges and portals, and the number of snakes.
 */
export function react(valued: boolean, event: Event, state: Field, effects: Effects): void {
  const seat = "seat" in event ? event.seat : 0;
  const [x, y] = "cell" in event ? centreOf(state, event.cell) : [FIELD / 2, FIELD / 2];
  const pan = x / FIELD - 0.5;
  const { color } = skinOf(state, seat);
  switch (event.kind) {
    case "ready":
      return effects.ring(x, y, color, 2 * CELL);
    case "turn":
      return effects.sound(sounds.turn, { pan });
    case "brace":
      effects.sound(sounds.skid, { pan });
      return effects.vibrate(15);
    case "swerve":
      effects.burst(x, y, WHITE, 4, CELL);
      effects.sound(sounds.swerve, { pan });
      return effects.vibrate(6);
    case "eat":
      effects.pop(x, y, `${event.penalty ? "−" : "+"}${event.points}`, WHITE);
      return reactToMeal(valued, event, state, effects);
    case "portal": {
      const { portal } = event;
      for (const twin of [portal, portal ^ 1]) {
        const centre = centreOf(state, state.board.portals[twin]);
        effects.ring(...centre, PORTAL_COLORS[portal >> 1], 2.5 * CELL);
      }
      effects.sound(sounds.portal, { pan });
      return effects.vibrate(10, 30, 10);
    }
    case "shield":
      effects.ring(x, y, WHITE, 3 * CELL);
      effects.sound(sounds.shield);
      return effects.vibrate(20);
    case "shield-hit":
      effects.burst(x, y, WHITE, 8, 2 * CELL);
      effects.shake(0.25);
      effects.sound(sounds.thud, { pan });
      return effects.vibrate(25);
    case "shield-down":
      return effects.sound(sounds.shieldDown);
    case "recharged":
      effects.pop(x, y, say.shieldReady(), WHITE);
      return effects.sound(sounds.chime, { volume: 0.6 });
    case "haste":
      effects.ring(x, y, WHITE, 2 * CELL);
      return effects.sound(sounds.rush, { volume: 0.6 });
    case "faster":
      // In Entertainment the new round's banner has said it.
      if (state.board.wraps) return;
      effects.ring(x, y, color, 4 * CELL);
      effects.sound(sounds.chime);
      return effects.vibrate(12, 40, 12);
    case "fence":
      effects.burst(x, y, WHITE, 6, 1.5 * CELL);
      return effects.sound(sounds.thud, { pan, volume: 0.4 });
    case "countdown":
      return event.safe ? undefined : effects.sound(sounds.tick);
    case "state-change":
      effects.banner(
        event.penalty ? say.penalty() : say.newRound({ round: event.round }),
      );
      effects.sound(event.penalty ? sounds.gloom : sounds.chime);
      return effects.vibrate(30, 50, 30);
    case "bonus":
      effects.banner(say.bonus({ points: event.points }));
      effects.burst(x, y, sun, 24, 5 * CELL);
      effects.sound(sounds.fanfare);
      return effects.vibrate(30, 50, 30, 50, 60);
    case "crash":
      return effects.burst(x, y, color, 18, 3.5 * CELL);
    case "end":
      return reactToEnd(state, event.ending, event.cell, effects);
  }
}
