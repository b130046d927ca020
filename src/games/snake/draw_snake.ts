/** Draws one snake, in one call for each straight stretch and a bounded number besides. */

import type { Moment, Painter, Placement, Sprite } from "../../stage/view.ts";
import { type Point, pointsAt, spanOf, type Stretch, stretchesOf } from "./glide.ts";
import { CELL, middle } from "./pen.ts";
import { DX, DY } from "./rules/board.ts";
import type { Snake, State } from "./rules/state.ts";
import * as art from "./snake_sprites.ts";

/** Beyond these counts from the head, corners are square and the back is plain. */
const ROUND_CORNERS = 20;
const SPOTS = 16;

/** The last cell tapers, through so many discs. */
const TAIL_DISCS = 5;

/** The shield shrinks over its last moves, as a warning. */
const FADING_SHIELD_MOVES = 3;

function place(painter: Painter, sprite: Sprite, { x, y }: Point, placement?: Placement): void {
  painter.sprite(sprite, middle(x), middle(y), placement);
}

/** A rectangle for each stretch, and a disc on each of the corners that are near the head. */
function drawBody(painter: Painter, stretches: readonly Stretch[], color: string): void {
  const half = art.GIRTH / 2;
  stretches.forEach(({ heading, front, back }, index) => {
    const overshoot = index < ROUND_CORNERS || index === stretches.length - 1 ? 0 : half;
    const [dx, dy] = [DX[heading], DY[heading]];
    const [x1, x2] = [middle(front.x) + dy * half, middle(back.x) - dy * half - dx * overshoot];
    const [y1, y2] = [middle(front.y) + dx * half, middle(back.y) - dx * half - dy * overshoot];
    painter.rect(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x1 - x2), Math.abs(y1 - y2), color);
  });
  for (const { back } of stretches.slice(0, Math.min(ROUND_CORNERS, stretches.length - 1))) {
    place(painter, art.joint, back, { tint: color });
  }
}

function drawHead(painter: Painter, state: State, snake: Snake, at: Point, seconds: number): void {
  const { heading, shield } = snake;
  const angle = heading * 90;
  const toward = (way: number, units: number): Point => (
    { x: at.x + DX[way] * units / CELL, y: at.y + DY[way] * units / CELL }
  );
  const dazed = snake.crash !== null || state.ending === "heads" ||
    state.ending !== null && state.board.wraps;
  const flick = Math.sin(seconds * 2.6) * 5 - 4;
  if (flick > 0 && !dazed) place(painter, art.tongue, toward(heading, 8 + 6 * flick), { angle });
  if (snake.boost > 0 && !state.ending) place(painter, art.slipstream, at, { angle, opacity: 0.7 });
  if (snake.crash) {
    place(painter, art.impact, toward(heading, 13), { angle: 12 * Math.sin(seconds * 5) });
  }
  place(painter, art.skinOf(state, snake).head, at, { angle, opacity: snake.length ? 1 : 0.5 });
  // The eyes look toward a queued turn, so a swipe is answered before its move comes.
  if (dazed) place(painter, art.dazedEyes, at, { angle });
  else place(painter, art.pupils, toward(snake.turns[0] ?? heading, 1.7), { angle });
  if (shield > 0) {
    const left = Math.min(1, shield / (FADING_SHIELD_MOVES + 1));
    place(painter, art.bubble, at, { scale: 0.65 + 0.35 * left, opacity: 0.4 + 0.6 * left });
  }
}

export function drawSnake(painter: Painter, state: State, snake: Snake, moment: Moment): void {
  const { color, spot } = art.skinOf(state, snake);
  const { head, tail } = spanOf(state, snake, moment.blend);
  const points = (along: number): Point[] => pointsAt(state.board, snake.trail, along);

  drawBody(painter, stretchesOf(state.board, snake.trail, { head, tail: tail - 1 }), color);
  for (let disc = 0; disc <= TAIL_DISCS; disc++) {
    const along = tail - disc / TAIL_DISCS;
    if (along < head) break;
    const scale = 1 - 0.4 * (1 - disc / TAIL_DISCS) ** 1.5;
    for (const point of points(along)) place(painter, art.joint, point, { tint: color, scale });
  }
  for (let count = 1; count <= SPOTS && head + count < tail + 0.01; count++) {
    const scale = Math.min(1, 0.6 + (tail - head - count) / 2, (SPOTS + 3 - count) / 8);
    for (const point of points(head + count)) place(painter, spot, point, { scale });
  }
  for (const point of points(head)) drawHead(painter, state, snake, point, moment.seconds);
}
