/** Draws the boxes that are left, a whole row at a time where none of it is gone. */

import type { Painter, Placement, Sprite } from "../../../stage/view.ts";
import { onScreen } from "./layout.ts";
import { BOXES, type Point } from "../rules/roadways.ts";
import { gift, giftColumns, giftRows } from "./sprites.ts";

/** The boxes between a turn and a corner. */
interface Row extends Point {
  readonly boxes: readonly number[];
  readonly sprite: Sprite;
}

const PLACES = BOXES.map(onScreen);

function findRows(): Row[] {
  const rows = new Map<string, number[]>();
  BOXES.forEach(({ x, y }, box) => {
    const key = Math.abs(y) >= Math.abs(x) ? `y ${y} ${x > 0}` : `x ${x} ${y > 0}`;
    rows.set(key, [...rows.get(key) ?? [], box]);
  });
  return [...rows].map(([key, boxes]) => ({
    boxes,
    sprite: (key.startsWith("y") ? giftRows : giftColumns)[boxes.length - 1],
    x: boxes.reduce((sum, box) => sum + PLACES[box].x, 0) / boxes.length,
    y: boxes.reduce((sum, box) => sum + PLACES[box].y, 0) / boxes.length,
  }));
}

const ROWS = findRows();

/** A full arena takes 32 calls in place of 96. */
export function drawGifts(painter: Painter, lying: readonly number[], placement?: Placement): void {
  for (const { boxes, sprite, x, y } of ROWS) {
    if (boxes.every((box) => lying[box])) {
      painter.sprite(sprite, x, y, placement);
      continue;
    }
    for (const box of boxes) {
      if (lying[box]) painter.sprite(gift, PLACES[box].x, PLACES[box].y, placement);
    }
  }
}
