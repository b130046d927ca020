/** What lies on the board: food, obstacles and portals. Each differs by shape as well as colour. */

import { palette } from "../../engine/palette.ts";
import type { Sprite } from "../../stage/view.ts";
import { circle, fill, type Pen, plump, raised, sprite, stroke } from "./pen.ts";
import type { FoodKind } from "./rules/state.ts";

const { coral, mist, night, paper, sky, sun } = palette;

const HASH = "M-2-6.5l-2 13M4-6.5l-2 13M-6-2.8h13M-7 2.8h13";
const SQUARE = "M-7.5-6.5h15v13h-15z";

/** What accelerates sits on a diamond, in every mode. */
const DIAMOND = "M0-9.5L9.5 0 0 9.5-9.5 0z";
const STAR = "M0-11L4-5.5 10.5-3.5 6.5 2.5 6.5 9.5 0 7-6.5 9.5-6.5 2.5-10.5-3.5-4-5.5z";

export interface Dish {
  readonly color: string;
  readonly mark: Sprite;
}

/** A `#`, bare or on a plate. */
function dish(color: string, shade: string, plate?: string): Dish {
  function paint(pen: Pen): void {
    if (!plate) return raised(pen, color, shade, (ink) => stroke(pen, ink, 2.6, HASH));
    raised(pen, color, shade, (ink) => plump(pen, ink, plate));
    pen.translate(0, -0.8);
    pen.scale(0.76, 0.76);
    stroke(pen, night, 2.5, HASH);
  }
  return { color, mark: sprite(28, paint) };
}

export const plainFood = dish(paper, "#7d79ab");
export const fastFood = dish(sky, "#2277c4", DIAMOND);

/** By points, for the modes in which food has a value. */
export const valuedFood: Readonly<Record<number, Dish>> = {
  1: dish("#f25ce8", "#8c2a96"),
  2: dish(coral, "#b93345", DIAMOND),
  3: dish(sun, "#c2861a", circle(0, 0, 7.5)),
  5: dish(sky, "#2277c4", STAR),
};

export function dishOf({ points, accelerates }: FoodKind, valued: boolean): Dish {
  return valued ? valuedFood[points] : accelerates ? fastFood : plainFood;
}

function square(shade: string, digit: string): Sprite {
  return sprite(22, (pen) => {
    raised(pen, paper, shade, (ink) => plump(pen, ink, SQUARE));
    stroke(pen, night, 2.2, digit);
  });
}

export const obstacle = square(mist, "");

/** The Penalty State's food by points: an obstacle's square, with its price drawn on it. */
export const penaltyFood: Readonly<Record<number, Sprite>> = {
  1: square(valuedFood[1].color, "M-2-3.5l2.5-2v9"),
  2: square(coral, "M-3-3.5C-2-7 4-6 2.8-2L-3 3.5h6"),
  3: square(sun, "M-2.7-5.5h5.4L-.5-2C4.5-2 4 5.5-2.8 3"),
  5: square(sky, "M2.7-5.5h-4.7l-.5 4C4.5-4 4.5 6-2.8 3"),
};

/** None is the colour of a food. */
export const PORTAL_COLORS = ["#a78bfa", "#ff9f43", "#5eead4"] as const;

/** One for each pair. The middle is solid, so a snake sinks under it and rises from its twin. */
export const portals: readonly Sprite[] = [
  circle(0, 0, 2),
  "M0-3.5L3.2 2.2H-3.2z",
  "M-3-3l6 6M3-3l-6 6",
].map((mark, pair) =>
  sprite(34, (pen) => {
    const color = PORTAL_COLORS[pair];
    fill(pen, `${color}2e`, circle(0, 0, 16));
    fill(pen, night, circle(0, 0, 11));
    stroke(pen, color, 3.4, circle(0, 0, 10.5));
    plump(pen, color, mark);
  })
);
