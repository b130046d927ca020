/** The sprites of a course's moving pieces, and a way to keep all sprites sharp on large cells. */

import type { Shape } from "../../../../engine/course/picture.ts";
import { paintShape } from "../../../../stage/shape_sprite.ts";
import type { Painter, Sprite } from "../../../../stage/view.ts";
import { WHITE } from "../../colors.ts";
import * as shapes from "../../course/piece_shapes.ts";
import { worlds } from "../../course/worlds.ts";
import { CELL, sprite } from "../pen.ts";

function spriteOf(shape: Shape): Sprite {
  return sprite(CELL + 4, (pen) => paintShape(pen, shape, CELL));
}

export const keys = [0, 1].map((kind) => spriteOf(shapes.key(kind)));
export const gates = [0, 1].map((kind) => spriteOf(shapes.gate(kind)));
export const crabs = [false, true].map((snapping) => spriteOf(shapes.crab(snapping)));
export const boards = spriteOf(shapes.boards);

/** By world. */
export const holes = worlds.map((world) => spriteOf(shapes.hole(world)));

/** Runs along the currents. It points up. */
export const foam = spriteOf([[WHITE, shapes.chevron(0, 0), 5]]);

export interface Enlarged {
  readonly sprites: readonly Sprite[];
  /** Takes the sprites as they were, and places the larger ones at the same size. */
  through(painter: Painter): Painter;
}

/** The same sprites, painted so many times as large. */
export function enlarged(sprites: readonly Sprite[], zoom: number): Enlarged {
  const larger = new Map(sprites.map((small): [Sprite, Sprite] => [small, {
    width: small.width * zoom,
    height: small.height * zoom,
    paint(pen) {
      pen.scale(zoom, zoom);
      small.paint(pen);
    },
  }]));
  return {
    sprites: [...larger.values()],
    through: (painter) => ({
      rect: painter.rect,
      sprite: (small, x, y, how) =>
        painter.sprite(larger.get(small)!, x, y, {
          width: small.width,
          height: small.height,
          ...how,
        }),
    }),
  };
}
