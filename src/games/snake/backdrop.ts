/** What stands still: the chequered floor, the walls and the obstacles. */

import { palette } from "../../engine/palette.ts";
import type { Painter } from "../../stage/view.ts";
import { obstacle } from "./board_sprites.ts";
import { CELL, FIELD, middle, type Pen, RIM, stroke } from "./pen.ts";
import { CELLS, columnOf, rowOf } from "./rules/board.ts";
import type { State } from "./rules/state.ts";

type Floor = Readonly<Record<"floor" | "tile" | "rim", string>>;

const WALLED: Floor = { floor: palette.field, tile: "#211f45", rim: "#5a54a8" };

/** Entertainment's floor tells its state from the corner of an eye. */
const SCORING: Floor = { floor: "#12283a", tile: "#153043", rim: "#0e1f2f" };
const PENALTY: Floor = { floor: "#351632", tile: "#3c1a38", rim: "#260f26" };

function floorOf({ board, round }: State): Floor {
  return !board.wraps ? WALLED : round.penalty ? PENALTY : SCORING;
}

export function backdrop(pen: Pen, state: State): void {
  const { floor, tile, rim } = floorOf(state);
  const inside = FIELD - 2 * RIM;
  pen.fillStyle = rim;
  pen.fillRect(0, 0, FIELD, FIELD);
  pen.save();
  pen.beginPath();
  pen.roundRect(RIM, RIM, inside, inside, 7);
  pen.clip();
  pen.fillStyle = floor;
  pen.fill();
  pen.fillStyle = tile;
  for (let cell = 0; cell < CELLS; cell++) {
    const [column, row] = [columnOf(cell), rowOf(cell)];
    if ((column + row) % 2 === 0) pen.fillRect(RIM + column * CELL, RIM + row * CELL, CELL, CELL);
  }
  for (let x = 0; state.round.penalty && x < 2 * FIELD; x += 4 * CELL) {
    stroke(pen, `${palette.coral}12`, CELL, `M${x} 0l${-FIELD} ${FIELD}`);
  }
  if (!state.board.wraps) stroke(pen, `${palette.night}99`, 6, `M0 ${RIM}H${FIELD}`);
  pen.restore();
  for (const cell of state.board.obstacles) {
    pen.save();
    pen.translate(middle(columnOf(cell)), middle(rowOf(cell)));
    obstacle.paint(pen);
    pen.restore();
  }
}

/** Where the walls wrap, the rim goes over the snake, which slides under it and out again. */
export function drawRim(painter: Painter, state: State): void {
  const { rim } = floorOf(state);
  for (const edge of [0, FIELD - RIM]) {
    painter.rect(edge, 0, RIM, FIELD, rim);
    painter.rect(0, edge, FIELD, RIM, rim);
  }
}
