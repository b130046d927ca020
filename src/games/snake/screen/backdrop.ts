/** What stands still: the chequered sand, the wall or the sea around it, and the obstacles. */

import type { Painter } from "../../../stage/view.ts";
import { obstacle } from "./board_sprites.ts";
import { INK, PORTAL_COLORS, SAND, SAND_TILE, SEA, WHITE } from "../colors.ts";
import { CELL, fill, type Pen, pointOf, stroke, toField, zoomOf } from "./pen.ts";
import { circle, FIELD, INSIDE, RIM } from "../shapes.ts";
import { type Cell, cellCount } from "../rules/board.ts";
import { lastTickOf } from "../rules/fence.ts";
import type { State } from "../rules/state.ts";

type Floor = Readonly<Record<"sand" | "tile" | "rim", string>>;

const WALLED: Floor = { sand: SAND, tile: SAND_TILE, rim: "#8a4526" };

/** Entertainment's island has no wall. The sun sets on it in the Penalty State. */
const SCORING: Floor = { ...WALLED, rim: SEA };
const PENALTY: Floor = { sand: "#e58f9b", tile: "#dd8293", rim: "#7a4bb8" };

const BRICK = 20;
const SHORE = `M${RIM} ${RIM}h${INSIDE}v${INSIDE}H${RIM}z`;

function floorOf({ board, round }: State): Floor {
  if (!board.wraps) return WALLED;
  return round.penalty ? PENALTY : SCORING;
}

/** Paints with the origin at a cell's centre, in the units of the sprites. */
function inCell(pen: Pen, { board }: State, cell: Cell, paint: () => void): void {
  pen.save();
  pen.translate(...toField(board, pointOf(board, cell)));
  pen.scale(zoomOf(board), zoomOf(board));
  paint();
  pen.restore();
}

function paintSand(pen: Pen, state: State): void {
  const { sand, tile } = floorOf(state);
  fill(pen, sand, SHORE);
  for (let cell = 0; cell < cellCount(state.board); cell++) {
    const { x, y } = pointOf(state.board, cell);
    inCell(pen, state, cell, () => {
      pen.fillStyle = tile;
      if ((x + y) % 2 === 0) pen.fillRect(-CELL / 2, -CELL / 2, CELL, CELL);
      // Ripples and grains, scattered by a square that repeats only every 23 and 29 cells.
      if (cell * cell % 23 === 2) stroke(pen, `${INK}1c`, 1, "M-6-1q3-3 6 0t6 0M-3 4q2-2 4 0t4 0");
      if (cell * cell % 29 === 5) fill(pen, `${WHITE}50`, circle(-3, 3, 1) + circle(3, -2, 0.8));
    });
  }
}

/** Two courses of bricks on each side, which shade the sand below them. */
function paintWall(pen: Pen): void {
  stroke(pen, `${INK}30`, 7, `M${RIM} ${FIELD - RIM}V${RIM}H${FIELD - RIM}`);
  pen.save();
  for (let side = 0; side < 4; side++) {
    pen.fillStyle = WALLED.rim;
    pen.fillRect(0, 0, FIELD, RIM);
    for (let at = 0; at < 2 * FIELD / BRICK; at++) {
      pen.fillStyle = at % 5 < 2 ? "#d9784a" : "#c9663c";
      pen.fillRect((at - 1) * BRICK / 2 + 0.5, at % 2 * RIM / 2 + 0.4, BRICK - 1, RIM / 2 - 0.9);
    }
    pen.transform(0, 1, -1, 0, FIELD, 0);
  }
  pen.restore();
  stroke(pen, INK, 1.2, SHORE);
}

export function backdrop(pen: Pen, state: State): void {
  const { board } = state;
  pen.fillStyle = floorOf(state).rim;
  pen.fillRect(0, 0, FIELD, FIELD);
  paintSand(pen, state);
  if (!board.wraps) paintWall(pen);
  paintPieces(pen, state);
}

/** What lies on the floor, whatever that looks like. */
export function paintPieces(pen: Pen, state: State): void {
  const { board } = state;
  pen.save();
  if (board.wraps) {
    // Foam along the shore.
    pen.setLineDash([0, 7]);
    stroke(pen, `${WHITE}cc`, 7, SHORE);
  }
  // A dotted line under the sand joins each portal to its twin.
  pen.setLineDash([0, 7]);
  for (let at = 0; at < board.portals.length; at += 2) {
    const ends = board.portals.slice(at, at + 2).map((cell) =>
      toField(board, pointOf(board, cell))
    );
    stroke(pen, `${PORTAL_COLORS[at / 2]}70`, 2.4, `M${ends.join("L")}`);
  }
  pen.restore();

  const lasting = board.obstacles.filter((cell) => lastTickOf(board, cell) === Infinity);
  for (const cell of lasting.sort((a, b) => a - b)) {
    inCell(pen, state, cell, () => obstacle.paint(pen));
  }
}

/** Where the edges wrap, the sea goes over the snake, which dives under it and up again. */
export function drawSea(painter: Painter, state: State): void {
  const { rim } = floorOf(state);
  for (const edge of [0, FIELD - RIM]) {
    painter.rect(edge, 0, RIM, FIELD, rim);
    painter.rect(0, edge, FIELD, RIM, rim);
  }
}
