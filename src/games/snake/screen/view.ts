/** Draws the field: snakes, then the portals and the sea that they slide under, then food. */

import type { Moment, Piece, Sprite, View } from "../../../stage/view.ts";
import { backdrop, drawSea } from "./backdrop.ts";
import {
  exitArrow,
  fastFood,
  fastValuedFood,
  fruitOf,
  obstacle,
  penaltyFood,
  plainFood,
  portals,
  valuedFood,
} from "./board_sprites.ts";
import { DEEP_SEA, PORTAL_COLORS } from "../colors.ts";
import { drawGhost, drawSnake } from "./draw_snake.ts";
import { angleOf, pointsAt, spanOf } from "./glide.ts";
import { type Place, placeOn, pointOf, toField, zoomOf } from "./pen.ts";
import { FIELD } from "../shapes.ts";
import { ahead, NOWHERE, portalAt } from "../rules/board.ts";
import { lastTickOf } from "../rules/fence.ts";
import type { Field, FoodKind, Snake, State } from "../rules/state.ts";
import * as art from "./snake_sprites.ts";

const LANDING_TICKS = 14;

/** A block of the fence rocks for so long before it goes. */
const ROCKING_TICKS = 120;

/** From so far off, a snake that is heading for a portal sees where it would come out. */
const EXIT_SIGHT_CELLS = 5;

/** Waves, and now and then a fish. */
const OPEN_SEA =
  `<path d="M8 22q7-7 14 0t14 0t14 0M68 82q7-7 14 0t14 0t14 0M84 40q5-5 10 0t10 0M22 104q5-5 10 0t10 0" fill="none" stroke="#124b5c" stroke-width="3" stroke-linecap="round"/>` +
  `<path d="M20 62q9-9 20 0l6-5v10l-6-5q-11 9-20 0z" fill="#104353"/>`;

const sprites = [
  ...[plainFood, fastFood, fastValuedFood, ...Object.values(valuedFood)].map(({ mark }) => mark),
  ...Object.values(penaltyFood),
  ...portals,
  ...[art.green, art.blue, art.red].flatMap((
    skin,
  ) => [skin.head, skin.jaws, skin.joint, skin.spot]),
  ...[art.disc, art.pupils, art.shutEyes, art.dazedEyes, art.tongue, art.alarm, art.slipstream],
  ...[art.bubble, art.impact, art.compass, exitArrow, obstacle],
];

function spriteOf(food: FoodKind, valued: boolean, penalty: boolean): Sprite {
  return penalty ? penaltyFood[food.points] : fruitOf(food, valued).mark;
}

function drawFood(place: Place, state: State, valued: boolean, moment: Moment): void {
  // A few foods may bob for attention. Dozens would make the board swim.
  const bob = valued ? 0 : 0.06;
  for (const food of state.foods) {
    const { cell, landed } = food;
    if (cell === NOWHERE) continue;
    const age = landed === 0 || state.ending ? LANDING_TICKS : state.ticks - landed + moment.blend;
    const grown = Math.min(1, age / LANDING_TICKS);
    const bounce = grown + 0.6 * Math.sin(grown * Math.PI);
    const size = (valued ? 0.95 : 1.1) + bob * Math.sin(moment.seconds * 4 + cell);
    place(spriteOf(food, valued, state.round.penalty), pointOf(state.board, cell), {
      scale: bounce * size,
    });
  }
}

/** The rules take a food as the move onto it begins. The picture keeps it until the mouth arrives. */
export function drawBite(
  place: Place,
  state: Field,
  snake: Snake,
  valued: boolean,
  blend: number,
): void {
  const [meal] = snake.meals;
  if (meal?.move !== snake.moves) return;
  const scale = Math.min(1, 1.6 * spanOf(state, snake, blend).head);
  place(spriteOf(meal, valued, meal.penalty), pointOf(state.board, snake.trail[0]), { scale });
}

/** Each block stays whole for as long as it can be hit. */
function drawFence(place: Place, { board, ticks }: State, blend: number): void {
  for (const cell of board.obstacles) {
    const left = lastTickOf(board, cell) - ticks - blend;
    if (left === Infinity) continue;
    const angle = 14 * Math.max(0, 1 - left / ROCKING_TICKS) * Math.sin(left / 2);
    place(obstacle, pointOf(board, cell), { angle });
  }
}

export function drawExit(place: Place, { board }: Field, { trail, heading }: Snake): void {
  for (let steps = 1; steps <= EXIT_SIGHT_CELLS; steps++) {
    const portal = portalAt(board, ahead(board, trail[0], heading, steps));
    if (portal < 0) continue;
    const exit = pointOf(board, ahead(board, board.portals[portal ^ 1], heading));
    return place(exitArrow, exit, { angle: heading * 90, tint: PORTAL_COLORS[portal >> 1] });
  }
}

/** Twins breathe in step, which is one more way to match them. */
export function drawPortals(place: Place, { board }: Field, seconds: number): void {
  board.portals.forEach((cell, index) => {
    if (cell === NOWHERE) return;
    const pair = index >> 1;
    const scale = 1 + 0.05 * Math.sin(seconds * 2.5 + pair * 2.1);
    place(portals[pair], pointOf(board, cell), { scale, angle: seconds * 70 });
  });
}

export function piece(state: Field, { blend }: Moment, seat: number): Piece {
  const { board } = state;
  const snake = state.snakes[seat];
  const span = spanOf(state, snake, blend);
  const points = pointsAt(board, snake.trail, span.head);
  // Of a head's two places in a portal, the one that it is leaving shows for the first half.
  const [x, y] = toField(board, points[span.head % 1 > 0.5 ? points.length - 1 : 0]);
  return { x, y, angle: angleOf(board, snake, span), size: art.HEAD_WIDTH * zoomOf(board) };
}

/** With `valued`, each food shows its points. */
export function viewOf(valued: boolean): View<State> {
  return {
    size: FIELD,
    surround: DEEP_SEA,
    surroundings: OPEN_SEA,
    sprites,
    backdrop,
    backdropVersion: (state) => Number(state.round.penalty),
    draw(painter, state, moment, delayed): void {
      const { board } = state;
      const place = placeOn(painter, board);
      drawFence(place, state, moment.blend);
      for (let seat = 0; seat < state.snakes.length; seat++) {
        const { state: shown, blend } = delayed?.seat === seat ? delayed : { state, ...moment };
        const snake = shown.snakes[seat];
        if (!snake.ready) {
          const scale = 1 + 0.06 * Math.sin(moment.seconds * 4);
          const tint = art.skinOf(state, seat).color;
          place(art.compass, pointOf(board, snake.trail[0]), { tint, scale });
        } else if (!state.ending) drawExit(place, shown, snake);
        drawBite(place, shown, snake, valued, blend);
        drawSnake(painter, shown, seat, { ...moment, blend });
      }
      drawPortals(place, state, moment.seconds);
      if (board.wraps) drawSea(painter, state);
      drawFood(place, state, valued, moment);
    },
    drawGhost,
    piece,
  };
}
