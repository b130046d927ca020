/** Draws the field: food, then snakes, then the portals that they slide under. */

import type { Moment, Painter, View } from "../../stage/view.ts";
import { backdrop, drawRim } from "./backdrop.ts";
import { dishOf, fastFood, penaltyFood, plainFood, portals, valuedFood } from "./board_sprites.ts";
import { drawSnake } from "./draw_snake.ts";
import { FIELD, middle } from "./pen.ts";
import { columnOf, NOWHERE, rowOf } from "./rules/board.ts";
import type { Snake, State } from "./rules/state.ts";
import * as art from "./snake_sprites.ts";

const LANDING_TICKS = 12;

const sprites = [
  ...[plainFood, fastFood, ...Object.values(valuedFood)].map(({ mark }) => mark),
  ...Object.values(penaltyFood),
  ...portals,
  ...[art.green, art.blue, art.red].flatMap(({ head, spot }) => [head, spot]),
  ...[art.joint, art.pupils, art.dazedEyes, art.tongue, art.slipstream, art.bubble, art.impact],
  art.compass,
];

function drawFood(painter: Painter, state: State, valued: boolean, moment: Moment): void {
  const { penalty } = state.round;
  // A few foods may bob for attention. Dozens would make the board swim.
  const bob = valued ? 0 : 0.07;
  for (const food of state.foods) {
    const { cell, landed } = food;
    if (cell === NOWHERE) continue;
    const age = landed === 0 || state.ending ? LANDING_TICKS : state.ticks - landed + moment.blend;
    const size = (valued ? 0.95 : 1.1) + bob * Math.sin(moment.seconds * 4 + cell);
    const sprite = penalty ? penaltyFood[food.points] : dishOf(food, valued).mark;
    const scale = Math.min(1, age / LANDING_TICKS) * size;
    painter.sprite(sprite, middle(columnOf(cell)), middle(rowOf(cell)), { scale });
  }
}

function drawCompass(painter: Painter, state: State, snake: Snake, { seconds }: Moment): void {
  const [head] = snake.trail;
  painter.sprite(art.compass, middle(columnOf(head)), middle(rowOf(head)), {
    tint: art.skinOf(state, snake).color,
    scale: 1 + 0.06 * Math.sin(seconds * 4),
  });
}

/** With `valued`, each food shows its points. */
export function viewOf(valued: boolean): View<State> {
  return {
    size: FIELD,
    sprites,
    backdrop,
    backdropVersion: (state) => Number(state.round.penalty),
    draw(painter, state, moment): void {
      drawFood(painter, state, valued, moment);
      for (const snake of state.snakes) {
        if (!snake.ready) drawCompass(painter, state, snake, moment);
        drawSnake(painter, state, snake, moment);
      }
      // Twins breathe in step, which is one more way to match them.
      state.board.portals.forEach((cell, index) => {
        const pair = index >> 1;
        const scale = 1 + 0.05 * Math.sin(moment.seconds * 2.5 + pair * 2.1);
        painter.sprite(portals[pair], middle(columnOf(cell)), middle(rowOf(cell)), { scale });
      });
      if (state.board.wraps) drawRim(painter, state);
    },
    drawGhost: (painter, state, moment) => drawSnake(painter, state, state.snakes[0], moment),
  };
}
