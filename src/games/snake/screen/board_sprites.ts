/** What lies on the board: food, obstacles and portals. Each differs by shape as well as colour. */

import type { Sprite } from "../../../stage/view.ts";
import {
  BLUE,
  GREEN,
  INK,
  LEAF,
  MAGENTA,
  PORTAL_COLORS,
  RED,
  type Shades,
  WHITE,
  YELLOW,
} from "../colors.ts";
import { fill, outlined, type Pen, sprite, stroke } from "./pen.ts";
import { circle } from "../shapes.ts";
import type { FoodKind } from "../rules/state.ts";

const HASH = "M-1.3-3.8l-1.2 9M2.5-3.8l-1.2 9M-4-1h8.5M-4.5 2.4h8.5";
const SQUARE = "M-8.5-9h17v15h-17z";
const SHADOW = `${INK}38`;

const DEPTH = "#120a24";

const PEACH = "M0-6C5-10 9.5-5 9 1S4 9 0 9-8.5 7-9 1-5-10 0-6z";
const BERRY = "M0-6.5C6-9 10-5 8.5 0S3 10 0 10-7 5-8.5 0-6-9 0-6.5z";
const LEMON = "M-10.5 1Q-8-6.5 0-6.5T10.5 1Q8 8.5 0 8.5T-10.5 1z";
const STAR = "M0-10.5L4-5 10.5-3 6.5 3 6.7 10 0 7.5-6.7 10-6.5 3-10.5-3-4-5z";

const LEAVES = "M0-7C0-12 4-13 8-12 7-8 4-6.5 0-7z";

/** What accelerates wears a bolt in place of its leaf, in every mode. */
const BOLT = "M8.5-14L2-8h3.5L3.5-3.5 11-10H7.3z";

/** One kind of food's picture, and the colour of its crumbs. */
export interface Fruit {
  readonly color: string;
  readonly mark: Sprite;
}

function fruit([color, edge]: Shades, shape: string, top: string, ink: string): Fruit {
  function paint(pen: Pen): void {
    fill(pen, SHADOW, circle(0, 9.5, 8, 3));
    outlined(pen, color, edge, shape);
    pen.save();
    pen.clip(new Path2D(shape));
    stroke(pen, `${edge}30`, 5, circle(-2, -2.5, 12));
    fill(pen, `${WHITE}99`, circle(-5.2, -3.6, 1.7));
    pen.restore();
    if (top === BOLT) outlined(pen, YELLOW[0], INK, top);
    else outlined(pen, LEAF, GREEN[1], top);
    stroke(pen, ink, 1.6, HASH);
  }
  return { color, mark: sprite(31, paint) };
}

export const plainFood = fruit([WHITE, "#a8325e"], PEACH, LEAVES, "#e0457b");
export const fastFood = fruit(BLUE, BERRY, BOLT, WHITE);

/** By points, for the modes in which food has a value. */
export const valuedFood: Readonly<Record<number, Fruit>> = {
  1: fruit(MAGENTA, circle(0, 0.7, 7.3), LEAVES, WHITE),
  2: fruit(RED, BERRY, LEAVES, WHITE),
  3: fruit(YELLOW, LEMON, LEAVES, YELLOW[1]),
  5: fruit(BLUE, STAR, "", WHITE),
};

/** Just Eat's red food. Entertainment's does not accelerate. */
export const fastValuedFood = fruit(RED, BERRY, BOLT, WHITE);

/** With `valued`, a food looks as its points say. */
export function fruitOf({ points, accelerates }: FoodKind, valued: boolean): Fruit {
  if (valued) return accelerates ? fastValuedFood : valuedFood[points];
  return accelerates ? fastFood : plainFood;
}

/** A white block, seen from above and a little in front. */
function block(side: string, paintTop: (pen: Pen) => void): Sprite {
  return sprite(26, (pen) => {
    fill(pen, SHADOW, "M-8-5h20v17.5H-8z");
    outlined(pen, side, INK, "M-8.5-9h17V9h-17z");
    fill(pen, WHITE, SQUARE);
    paintTop(pen);
  });
}

export const obstacle = block("#a9b1c6", (pen) => {
  stroke(pen, "#d5dae6", 1.4, "M-5.5 3h11v-9");
});

function penalty([color, edge]: Shades, digit: string): Sprite {
  return block(color, (pen) => stroke(pen, edge, 2.7, digit));
}

/** The Penalty State's food by points: an obstacle's square, with its price drawn on it. */
export const penaltyFood: Readonly<Record<number, Sprite>> = {
  1: penalty(MAGENTA, "M-2.5-4.2l3.3-2.3v10"),
  2: penalty(RED, "M-3.4-4.3C-2.2-8.2 4.5-7 3.1-2.6L-3.4 3.5h7"),
  3: penalty(YELLOW, "M-3-6.5h6L-.5-2.6C5-2.6 4.5 5.7-3.2 3"),
  5: penalty(BLUE, "M3-6.5h-5.2l-.6 4.4C5-4.8 5 6.2-3.2 3"),
};

/** One turn of a whirlpool's arm, from the ring down into the dark. */
const ARM = "M0-9.5C5.5-8.5 7.5-3 5.5 1 4.5 3 2.5 3.7 1 3.2 4.5 1 4.5-6 0-9.5z";

/**
 * One for each pair, with two arms, three or four. The hole is solid, so a snake sinks under it and
 * rises from its twin.
 */
export const portals: readonly Sprite[] = PORTAL_COLORS.map((color, pair) =>
  sprite(36, (pen) => {
    fill(pen, `${color}40`, circle(0, 0, 17));
    outlined(pen, color, INK, circle(0, 0, 12.5));
    fill(pen, DEPTH, circle(0, 0, 9.8));
    for (let arm = 0; arm < pair + 2; arm++) {
      pen.rotate(2 * Math.PI / (pair + 2));
      fill(pen, color, ARM);
      stroke(pen, `${WHITE}c0`, 1.2, "M-2.5-10.9A11.2 11.2 0 0 1 2.5-10.9");
    }
    for (const radius of [7.5, 5.7, 4]) fill(pen, `${DEPTH}70`, circle(0, 0, radius));
  })
);

/** White, to be tinted: points the way that a snake will leave a portal. */
export const exitArrow = sprite(18, (pen) => {
  outlined(pen, WHITE, "#555555", "M0-6L7 3H2.5V7h-5V3H-7z");
});
