/** Draws a course: what stands still, then holes, gates, the snake, portals, fruit and crabs. */

import { type Course, placedOn } from "../../../../engine/course/course.ts";
import { SHAPE_SIDE } from "../../../../engine/course/picture.ts";
import { paintShape } from "../../../../stage/shape_sprite.ts";
import type { Moment, View } from "../../../../stage/view.ts";
import { YELLOW } from "../../colors.ts";
import { art, trailsOf } from "../../course/art.ts";
import { crabPosition } from "../../course/crabs.ts";
import { cellsWith, tilesOf } from "../../course/ground.ts";
import { BLOCK, CURRENTS, GATES, HOLE, KEYS, PLANK } from "../../course/letters.ts";
import type { State } from "../../course/state.ts";
import { sceneryOf, worlds } from "../../course/worlds.ts";
import { type Cell, DX, DY } from "../../rules/board.ts";
import { FIELD } from "../../shapes.ts";
import { exitArrow, fastFood, portals, valuedFood } from "../board_sprites.ts";
import { drawGhost, drawSnake } from "../draw_snake.ts";
import { spanOf } from "../glide.ts";
import { CELL, type Pen, type Place, placeOn, pointOf, toField, zoomOf } from "../pen.ts";
import * as parts from "../snake_sprites.ts";
import { drawBite, drawExit, drawPortals, piece } from "../view.ts";
import { boards, crabs, enlarged, foam, gates, holes, keys } from "./sprites.ts";
import { surroundingsOf } from "./surroundings.ts";

/** At most so many currents foam at once, each in its turn. */
const FOAMING = 6;

const OPENING_TICKS = 14;

const { head, jaws, joint, spot } = parts.green;

const SPRITES = [
  ...[valuedFood[1].mark, fastFood.mark, exitArrow, ...portals, ...keys, ...gates, ...crabs],
  ...[boards, foam, ...holes, head, jaws, joint, spot, parts.disc, parts.pupils, parts.shutEyes],
  ...[parts.dazedEyes, parts.tongue, parts.alarm, parts.slipstream, parts.impact],
];

function paintBackdrop(pen: Pen, course: Course): void {
  const grid = { side: course.rows.length };
  function paintAll(letters: string): void {
    for (const cell of placedOn(course, letters)) {
      pen.save();
      pen.translate(...toField(grid, { x: cell.column, y: cell.row }));
      paintShape(pen, art.shape(cell.letter, { course, cell }), CELL * zoomOf(grid));
      pen.restore();
    }
  }
  paintShape(pen, sceneryOf(worlds[course.world], grid.side), SHAPE_SIDE);
  paintAll(CURRENTS + PLANK);
  paintShape(pen, trailsOf(course), SHAPE_SIDE);
  paintAll(BLOCK);
}

function drawFoam(
  place: Place,
  { board, tiles }: State,
  currents: readonly Cell[],
  seconds: number,
): void {
  const turns = Math.ceil(currents.length / FOAMING);
  const done = seconds * 2.5 % 1;
  for (let at = Math.floor(seconds * 2.5) % turns; at < currents.length; at += turns) {
    const heading = CURRENTS.indexOf(tiles[currents[at]]);
    const { x, y } = pointOf(board, currents[at]);
    const shift = 0.6 * (done - 0.5);
    const point = { x: x + DX[heading] * shift, y: y + DY[heading] * shift };
    place(foam, point, { angle: heading * 90, opacity: 0.8 * Math.sin(done * Math.PI) });
  }
}

/** A plank that has cracked lies under the snake as the backdrop has it, and falls as the tail leaves. */
function drawHoles(place: Place, state: State, world: number, blend: number): void {
  const { board, tiles, snakes: [snake] } = state;
  for (const cell of cellsWith(tiles, HOLE)) {
    const along = snake.trail.indexOf(cell);
    if (along >= 0 && along < snake.length) continue;
    place(holes[world], pointOf(board, cell));
    const scale = along < 0 ? 0 : spanOf(state, snake, blend).head;
    if (scale > 0) place(boards, pointOf(board, cell), { scale, angle: 50 * (1 - scale) });
  }
}

function drawCrabs(place: Place, state: State, { blend, seconds }: Moment): void {
  const ticks = Math.max(0, state.ticks - 1 + blend);
  state.crabs.forEach((crab, at) => {
    const here = crabPosition(crab, ticks);
    const step = seconds * 5 + at * 0.4;
    place(crabs[Math.floor(step) % 2], here, { scale: 1.12, angle: 7 * Math.sin(step * Math.PI) });
    if (state.ticks > 0 || crab.steps === 0) return;
    const way = crab.lead % (2 * crab.steps) < crab.steps ? crab.heading : (crab.heading + 2) % 4;
    const before = { x: here.x + 0.8 * DX[way], y: here.y + 0.8 * DY[way] };
    place(exitArrow, before, { angle: way * 90, scale: 0.6, tint: YELLOW[0] });
  });
}

/** Before the first move, an arrow beckons the snake on. */
function drawBeckon(
  place: Place,
  { board, snakes: [{ trail, heading }] }: State,
  seconds: number,
): void {
  const { x, y } = pointOf(board, trail[0]);
  const cells = 1.2 + 0.15 * Math.sin(seconds * 6);
  place(exitArrow, { x: x + DX[heading] * cells, y: y + DY[heading] * cells }, {
    angle: heading * 90,
  });
}

export function viewOf(course: Course): View<State> {
  const drawn = tilesOf(course);
  const currents = cellsWith(drawn, CURRENTS);
  const locks = cellsWith(drawn, KEYS + GATES);
  const { sprites, through } = enlarged(SPRITES, zoomOf({ side: course.rows.length }));

  function drawLocks(place: Place, state: State, { blend, seconds }: Moment): void {
    for (const cell of locks) {
      const point = pointOf(state.board, cell);
      const key = KEYS.indexOf(state.tiles[cell]);
      if (key >= 0) place(keys[key], point, { scale: 1.1, angle: 14 * Math.sin(seconds * 4) });
      const kind = GATES.indexOf(drawn[cell]);
      if (kind < 0) continue;
      const opened = state.opened[kind];
      const scale = opened ? 1 - (state.ticks - opened + blend) / OPENING_TICKS : 1;
      if (scale > 0) place(gates[kind], point, { scale });
    }
  }

  return {
    size: FIELD,
    ...surroundingsOf(course.world),
    sprites,
    backdrop: (pen) => paintBackdrop(pen, course),
    fixedBackdrop: true,
    draw(plain, state, moment): void {
      const { board, snakes: [snake] } = state;
      const { blend, seconds } = moment;
      const painter = through(plain);
      const place = placeOn(painter, board);
      drawFoam(place, state, currents, seconds);
      drawHoles(place, state, course.world, blend);
      drawLocks(place, state, moment);
      if (state.ticks === 0) drawBeckon(place, state, seconds);
      else if (!state.ending) drawExit(place, state, snake);
      drawBite(place, state, snake, !snake.meals[0]?.accelerates, blend);
      drawSnake(painter, state, 0, moment);
      drawPortals(place, state, seconds);
      for (const { cell, accelerates } of state.foods) {
        const scale = (accelerates ? 1 : 1.1) + 0.04 * Math.sin(seconds * 4 + cell);
        place((accelerates ? fastFood : valuedFood[1]).mark, pointOf(board, cell), { scale });
      }
      // Over all else, so that none is hidden where it could pinch.
      drawCrabs(place, state, moment);
    },
    drawGhost: (painter, state, moment) => drawGhost(through(painter), state, moment),
    piece,
  };
}
