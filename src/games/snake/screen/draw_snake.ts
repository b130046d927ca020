/** Draws one snake, in a few calls for each straight stretch and a bounded number besides. */

import type { Moment, Painter } from "../../../stage/view.ts";
import { drawHead } from "./draw_head.ts";
import { angleOf, pointsAt, type Span, spanOf, type Stretch, stretchesOf } from "./glide.ts";
import { placeOn, toField, zoomOf } from "./pen.ts";
import { DX, DY, type Grid } from "../rules/board.ts";
import type { Field, Snake } from "../rules/state.ts";
import { disc, EDGE, GIRTH, skinOf } from "./snake_sprites.ts";

/** Beyond so many from the head, corners are square. */
const ROUND_CORNERS = 20;

/** One to a cell, until a snake has so many. On a longer one they spread out toward the tail. */
const SPOTS = 16;

/**
 * A snake with more stretches than this is drawn without its edge, to stay within a frame. A board
 * full of food leaves time for fewer.
 */
const EDGED_STRETCHES = 32;

/** The last cell tapers, through so many discs. */
const TAIL_DISCS = 5;

/** A swallowed food travels down the body at so many cells a move. */
const LUMP_SPEED = 1.5;

/** A round piece of the body, so far along the trail. */
interface Bulge {
  readonly along: number;
  readonly scale: number;
}

/** A rectangle for each stretch. One whose corner is square runs on to fill it. */
function drawStretches(
  painter: Painter,
  grid: Grid,
  stretches: readonly Stretch[],
  width: number,
  color: string,
): void {
  const half = width / 2 * zoomOf(grid);
  stretches.forEach(({ heading, front, back }, index) => {
    const overshoot = index < ROUND_CORNERS || index === stretches.length - 1 ? 0 : half;
    const dx = DX[heading];
    const dy = DY[heading];
    const [frontX, frontY] = toField(grid, front);
    const [backX, backY] = toField(grid, back);
    const x1 = frontX + dy * half;
    const y1 = frontY + dx * half;
    const x2 = backX - dy * half - dx * overshoot;
    const y2 = backY - dx * half - dy * overshoot;
    painter.rect(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x1 - x2), Math.abs(y1 - y2), color);
  });
}

/** The tapering tail, and a lump for each food that is on its way down. */
function bulgesOf(snake: Snake, { head, tail }: Span): Bulge[] {
  const bulges: Bulge[] = [];
  for (let count = 0; count <= TAIL_DISCS; count++) {
    const share = count / TAIL_DISCS;
    bulges.push({ along: tail - share, scale: 1 - 0.45 * (1 - share) ** 1.5 });
  }
  for (const meal of snake.meals) {
    const behind = (snake.moves - meal.move - head) * LUMP_SPEED;
    const scale = Math.min(1.45 - behind / 30, 1 + (tail - 1 - head - behind) / 2);
    if (scale > 1) bulges.push({ along: head + behind, scale });
  }
  return bulges.filter(({ along }) => along >= head);
}

export function drawSnake(painter: Painter, state: Field, seat: number, moment: Moment): void {
  const { board } = state;
  const snake = state.snakes[seat];
  const { color, edge, joint, spot } = skinOf(state, seat);
  const place = placeOn(painter, board);
  const span = spanOf(state, snake, moment.blend);
  const { head, tail } = span;
  const stretches = stretchesOf(board, snake.trail, { head, tail: tail - 1 });
  const corners = stretches.slice(0, -1).slice(0, ROUND_CORNERS);
  const bulges = bulgesOf(snake, span).flatMap(({ along, scale }) =>
    pointsAt(board, snake.trail, along).map((point) => ({ point, scale }))
  );

  // Every edge goes down before any colour, so that none crosses the body.
  if (stretches.length <= EDGED_STRETCHES - state.foods.length / 3) {
    for (const { back } of corners) place(joint, back);
    for (const { point, scale } of bulges) place(joint, point, { scale });
    drawStretches(painter, board, stretches, GIRTH + 2 * EDGE, edge);
  } else {
    for (const { back } of corners) place(disc, back, { tint: color });
  }
  drawStretches(painter, board, stretches, GIRTH, color);
  for (const { point, scale } of bulges) place(disc, point, { tint: color, scale });

  const spare = Math.max(0, tail - head - SPOTS);
  for (let count = 1; count <= SPOTS; count++) {
    const along = head + count + spare * (count / SPOTS) ** 2;
    if (along > tail + 0.01) break;
    const scale = Math.min(1, 0.5 + (tail - along) / 2);
    for (const point of pointsAt(board, snake.trail, along)) place(spot, point, { scale });
  }
  drawHead(place, state, seat, moment);
}

/** The first snake as a plain band and a head, since a room may have many ghosts and each is see-through. */
export function drawGhost(painter: Painter, state: Field, { blend }: Moment): void {
  const { board, snakes: [snake] } = state;
  const { color, head } = skinOf(state, 0);
  const span = spanOf(state, snake, blend);
  drawStretches(painter, board, stretchesOf(board, snake.trail, span), GIRTH - 2, color);
  for (const point of pointsAt(board, snake.trail, span.head)) {
    placeOn(painter, board)(head, point, { angle: angleOf(board, snake, span) });
  }
}
