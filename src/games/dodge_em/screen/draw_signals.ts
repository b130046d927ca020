/** Draws what lies ahead on the road: the turns that the cars will take, and where they would meet. */

import type { Painter, Sprite } from "../../../stage/view.ts";
import { DANGER } from "../colors.ts";
import { placeAt, poseAlong } from "./layout.ts";
import type { Arena } from "../rules/arena.ts";
import { type Car, nextTurn, pendingShift, possibleShift } from "../rules/car.ts";
import { CELL, radiusOf } from "../rules/roadways.ts";
import { type Meeting, signalsOf } from "../players/forecast/signals.ts";
import * as art from "./sprites.ts";

/** Where two people drive, each one's arrows take their car's colour. */
const BROWN_TINT = "#ffc98a";
const BLUE_TINT = "#8fc0ff";

/** The stretch's pieces, in cells past the brown car's place at the crash. */
const STRETCH = [-0.85, -0.25, 0.35, 0.95, 1.55];
const IMPACT = STRETCH[2];

/** An arrow for each roadway that the car will cross, or else faint marks for the ways it could. */
function drawTurn(painter: Painter, car: Car, tint?: string): void {
  const side = nextTurn(car);
  const shift = pendingShift(car);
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
  for (const way of [-1, 1]) if (possibleShift(car, way) !== 0) mark(art.chevron, way / 2, 0.7);
}

/** A blue track through the opening, from the car's roadway to the one that it will take. */
export function drawBlueTurn(painter: Painter, car: Car, shift: number): void {
  const side = nextTurn(car);
  const { x, y } = placeAt(side, radiusOf(car.roadway + shift / 2), -0.2 * CELL);
  painter.sprite(shift > 0 ? art.bendLeft : art.bendRight, x, y, { angle: 90 * side + 180 });
}

/** Pink stripes while a later turn can avoid it; solid red, with a crash's star, once none can. */
export function drawStretch(painter: Painter, { car, urgent }: Meeting, pulse: number): void {
  for (const cells of STRETCH) {
    const { x, y, angle } = poseAlong(car, cells * CELL);
    if (urgent) painter.sprite(art.band, x, y, { angle, tint: DANGER });
    else painter.sprite(art.stripe, x, y, { angle });
  }
  const { x, y } = poseAlong(car, IMPACT * CELL);
  if (urgent) painter.sprite(art.impact, x, y, { scale: pulse });
}

export function pulseAt(seconds: number): number {
  return 1 + 0.1 * Math.sin(seconds * 12);
}

/** What is painted on the road, under the gifts. */
export function drawMeeting(painter: Painter, arena: Arena, seconds: number): void {
  const { meeting } = signalsOf(arena);
  if (meeting) drawStretch(painter, meeting, pulseAt(seconds));
}

/** What stands in the openings. The warning sign marks the last turn that can avoid a crash. */
export function drawTurns(painter: Painter, arena: Arena, seconds: number): void {
  const { player, opponents, chaseAt } = arena;
  const { meeting, shifts } = signalsOf(arena);
  const versus = chaseAt.length === 0;
  opponents.forEach((car, at) => {
    if (versus) drawTurn(painter, car, BLUE_TINT);
    else if (shifts[at] !== 0) drawBlueTurn(painter, car, shifts[at]);
  });
  const warns = meeting?.urgent && meeting.turns > 0;
  if (warns) {
    const { x, y } = placeAt(nextTurn(player), radiusOf(player.roadway), -0.5 * CELL);
    painter.sprite(art.warning, x, y, { scale: pulseAt(seconds) });
  }
  // Beside the sign, a mark for a way that the car could go would look like advice.
  if (!warns || pendingShift(player) !== 0) {
    drawTurn(painter, player, versus ? BROWN_TINT : undefined);
  }
}
