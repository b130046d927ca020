/** Draws the arena: gifts, the turn ahead, the cars, and what ended it. */

import type { Moment, Painter, Sprite, View } from "../../stage/view.ts";
import { paintBackdrop } from "./backdrop.ts";
import { drawGifts } from "./gifts.ts";
import { onScreen, placeAt, type Pose, poseOf, SIZE } from "./layout.ts";
import type { Arena } from "./rules/arena.ts";
import { type Car, nextTurn, possibleShift } from "./rules/car.ts";
import { meeting } from "./rules/collision.ts";
import { arenasPlayed, BREAK_TICKS, brownSeat, isWaiting, type State } from "./rules/match.ts";
import { CELL, type Point, radiusOf } from "./rules/roadways.ts";
import * as art from "./sprites.ts";

/** The last part of a break, in which the new arena grows in. Before it the old one still shows. */
const ENTRANCE_TICKS = BREAK_TICKS / 3;

/** Where two people drive, each one's arrows take their car's colour. */
const BROWN_TINT = "#ffc98a";
const BLUE_TINT = "#8fc0ff";

function ahead({ x, y, angle }: Pose, distance: number): Point {
  const radians = angle * Math.PI / 180;
  return { x: x + Math.cos(radians) * distance, y: y + Math.sin(radians) * distance };
}

/** An arrow for each roadway that the car will cross, or else faint marks for the ways it could. */
function drawTurn(painter: Painter, car: Car, tint?: string): void {
  const side = nextTurn(car);
  const shift = possibleShift(car, car.pending);
  // Two cars that come to one opening each have its near half.
  const along = tint ? -car.heading * CELL * 0.4 : 0;
  function mark(sprite: Sprite, roadways: number, opacity: number): void {
    const { x, y } = placeAt(side, radiusOf(car.roadway + roadways), along);
    painter.sprite(sprite, x, y, { angle: 90 * (side + Math.sign(roadways)), opacity, tint });
  }
  for (let crossed = 0; crossed < Math.abs(shift); crossed++) {
    mark(art.arrow, Math.sign(shift) * (crossed + 0.5), 1);
  }
  if (shift !== 0) return;
  for (const way of [-1, 1]) if (possibleShift(car, way) !== 0) mark(art.chevron, way / 2, 0.4);
}

function drawCar(painter: Painter, car: Car, moment: Moment, scale: number): void {
  const pose = poseOf(car, moment.blend);
  if (car.fast) {
    const { x, y } = ahead(pose, -38 * scale);
    const flicker = 1 + 0.12 * Math.sin(moment.seconds * 17);
    painter.sprite(art.flame, x, y, { angle: pose.angle, scale: scale * flicker });
  }
  const sprite = car.heading > 0 ? art.brownCar : art.blueCar;
  painter.sprite(sprite, pose.x, pose.y, { angle: pose.angle, scale });
}

/** `age` runs from 0, the moment it ended, to 1. */
function drawEnded(painter: Painter, arena: Arena, age: number, seconds: number): void {
  const { player, opponents } = arena;
  const crashed = arena.result === "crash";
  const struck = opponents.find((car) => crashed && meeting(player, car) === "crash");
  const settled = 1 - (1 - age) * (1 - age);
  const { x, y } = onScreen(player);
  drawGifts(painter, arena.boxes);
  if (struck) {
    const other = onScreen(struck);
    const placement = { scale: 0.6 + 0.4 * settled, angle: seconds * 20 };
    painter.sprite(art.bang, (x + other.x) / 2, (y + other.y) / 2, placement);
  }
  for (const car of [...opponents, player]) {
    const pose = poseOf(car, 1);
    const jolt = struck && (car === player || car === struck) ? settled : 0;
    const at = ahead(pose, -12 * jolt);
    const sprite = car === player ? art.brownCar : art.blueCar;
    painter.sprite(sprite, at.x, at.y, { angle: pose.angle + 28 * jolt });
  }
  for (let point = 0; !crashed && point < 6; point++) {
    const at = ahead({ x, y, angle: 60 * point + seconds * 70 }, 20 + 26 * settled);
    painter.sprite(art.sparkle, at.x, at.y);
  }
}

function drawSeatTags(painter: Painter, arena: Arena, brown: number, blend: number): void {
  [arena.player, arena.opponents[0]].forEach((car, role) => {
    const { x, y } = ahead(poseOf(car, blend), -13);
    painter.sprite(art.seatTags[(brown + role) % 2], x, y, { scale: 0.9 });
  });
}

function draw(painter: Painter, state: State, moment: Moment): void {
  const { arena, previous, breakTicks } = state;
  const { blend, seconds } = moment;
  const versus = state.scores.length > 1;
  if (arena.result !== "open") return drawEnded(painter, arena, 1, seconds);
  if (previous && breakTicks > ENTRANCE_TICKS) {
    const age = (BREAK_TICKS - breakTicks + blend) / (BREAK_TICKS - ENTRANCE_TICKS);
    return drawEnded(painter, previous, age, seconds);
  }

  const grown = Math.min(1, 1 - (breakTicks - blend) / (ENTRANCE_TICKS + 1));
  drawGifts(painter, arena.boxes, { opacity: grown });
  if (isWaiting(state)) {
    const { x, y } = onScreen(arena.player);
    painter.sprite(art.halo, x, y, { scale: 0.94 + 0.06 * Math.sin(seconds * 4), opacity: 0.8 });
  } else if (arena.ticks > 0) {
    drawTurn(painter, arena.player, versus ? BROWN_TINT : undefined);
    if (versus) drawTurn(painter, arena.opponents[0], BLUE_TINT);
  }
  for (const car of arena.opponents) drawCar(painter, car, moment, grown);
  drawCar(painter, arena.player, moment, grown);
  if (versus) drawSeatTags(painter, arena, brownSeat(state), blend);
}

/** The walls change colour with the level, or in `versus` with each pair of rounds. */
function paintJob(state: State): number {
  const lingering = state.arena.result !== "open" || state.breakTicks > ENTRANCE_TICKS;
  if (state.scores.length > 1) return (arenasPlayed(state) - Number(lingering)) >> 1;
  const ended = state.arena.result === "open" ? state.previous : state.arena;
  return state.clears - Number(lingering && ended?.result === "cleared");
}

export const view: View<State> = {
  size: SIZE,
  sprites: art.sprites,
  backdrop: (pen, state) => paintBackdrop(pen, paintJob(state)),
  backdropVersion: paintJob,
  draw,
  drawGhost(painter, { arena }, moment) {
    drawCar(painter, arena.player, moment, 1);
  },
};
