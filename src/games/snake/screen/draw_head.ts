/** Draws a snake's face: it looks where it will turn, gapes at food, braces, and sees stars. */

import type { Moment } from "../../../stage/view.ts";
import { angleOf, pointsAt, spanOf } from "./glide.ts";
import { CELL, type Place, type Point } from "./pen.ts";
import { destination, DX, DY, type Heading, NOWHERE } from "../rules/board.ts";
import { foodAt } from "../rules/food.ts";
import { nextHeading } from "../rules/movement.ts";
import type { Field, Snake } from "../rules/state.ts";
import * as art from "./snake_sprites.ts";

/** The shield shrinks over its last moves, as a warning. */
const FADING_SHIELD_MOVES = 3;

/** A head that is pressed up against something. */
const SQUASHED = { width: 30, height: 21 };

function nudged({ x, y }: Point, heading: Heading, units: number): Point {
  return { x: x + DX[heading] * units / CELL, y: y + DY[heading] * units / CELL };
}

/** How wide the mouth is, from 0 to 1. `left` is the share of the move that is still to be drawn. */
function gapeOf(state: Field, snake: Snake, left: number): number {
  if (state.ending || snake.moves === 0) return 0;
  const next = destination(state.board, snake.trail[0], snake.heading);
  const opening = next !== NOWHERE && foodAt(state, next) ? 1.5 * (1 - left) : 0;
  const closing = snake.meals[0]?.move === snake.moves ? 3 * left : 0;
  return Math.min(1, Math.max(opening, closing));
}

/** Twice while the head is inside a portal or on an edge. */
export function drawHead(onBoard: Place, state: Field, seat: number, moment: Moment): void {
  const place: Place = (sprite, at, placement) =>
    onBoard(sprite, at, { ...placement, scale: art.HEAD_SCALE * (placement?.scale ?? 1) });
  const { board, ending } = state;
  const { seconds } = moment;
  const snake = state.snakes[seat];
  const { shield } = snake;
  const heading = snake.braced > 0 ? nextHeading(snake) : snake.heading;
  const skin = art.skinOf(state, seat);
  const span = spanOf(state, snake, moment.blend);
  const angle = angleOf(board, snake, span);
  const gape = gapeOf(state, snake, span.head);
  const dazed = snake.crash !== null || ending === "heads" || !!ending && board.wraps;
  const braced = snake.braced > 0 && !ending;
  const squash = braced || snake.crash ? SQUASHED : undefined;
  const flick = Math.sin(seconds * 2.6) * 5 - 4;
  const blinks = Math.sin(seconds * 1.7 + seat) < -0.995;

  for (const point of pointsAt(board, snake.trail, span.head)) {
    const face = nudged(point, heading, squash ? -1.5 : -3 * gape);
    if (snake.boost > 0 && !ending && !braced) place(art.slipstream, point, { angle });
    if (gape > 0) place(skin.jaws, nudged(point, heading, 7 * gape - 1), { angle });
    else if (flick > 0 && !dazed && !braced) {
      place(art.tongue, nudged(point, heading, 9 + 6 * flick), { angle });
    }
    if (snake.crash) {
      place(art.impact, nudged(point, heading, 12), { angle: 12 * Math.sin(seconds * 5) });
    }
    if (braced) place(art.alarm, face, { angle, scale: 0.9 + snake.braced / 30 });
    place(skin.head, face, { angle, ...squash, opacity: snake.length > 0 ? 1 : 0.5 });

    if (dazed) place(art.dazedEyes, face, { angle, scale: squash ? 1.1 : 1 });
    else if (braced || blinks) place(art.shutEyes, face, { angle, scale: squash ? 1.1 : 1 });
    // The eyes look toward a queued turn, so a swipe is answered before its move comes.
    else place(art.pupils, nudged(face, nextHeading(snake), 1.6), { angle });

    if (shield > 0) {
      const left = Math.min(1, shield / (FADING_SHIELD_MOVES + 1));
      place(art.bubble, point, { scale: 0.65 + 0.35 * left, opacity: 0.4 + 0.6 * left });
    }
  }
}
