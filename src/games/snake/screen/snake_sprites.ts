/** The snakes' colours and parts. A head looks up. */

import { palette } from "../../../engine/palette.ts";
import type { Sprite } from "../../../stage/view.ts";
import { BLUE, GREEN, INK, RED, type Shades, WHITE, YELLOW } from "../colors.ts";
import { fill, outlined, sprite, stroke } from "./pen.ts";
import { circle } from "../shapes.ts";
import type { Field } from "../rules/state.ts";
import { say } from "./words.ts";

/** The body's width, and that of the edge on each side of it. */
export const GIRTH = 14.6;
export const EDGE = 1.2;

/** A head and all that goes with it are drawn this much larger than they are painted. */
export const HEAD_SCALE = 1.14;
export const HEAD_WIDTH = 23 * HEAD_SCALE;

export interface Skin {
  readonly name: string;
  readonly color: string;
  readonly edge: string;
  /** Its colour on the dark page around the field. */
  readonly label: string;
  readonly head: Sprite;
  /** An open mouth, which slides out from under the head. */
  readonly jaws: Sprite;
  /** A piece of the body with its edge, for corners, lumps and the tail. */
  readonly joint: Sprite;
  /** The white marks down its back, whose shape tells two snakes apart without colour. */
  readonly spot: Sprite;
  /** The same shape as text, beside its player's name. */
  readonly mark: string;
}

const EYES = circle(-5.6, 1.5, 4.7) + circle(5.6, 1.5, 4.7);
const SKULL = "M0-11C6-11 8-8 8.5-4 12 0 11 9 0 9.5S-12 0-8.5-4C-8-8-6-11 0-11z";

function skin(name: string, shades: Shades, label: string, spot: string, mark: string): Skin {
  const [color, edge] = shades;
  return {
    name,
    color,
    edge,
    label,
    mark,
    head: sprite(26, (pen) => {
      outlined(pen, color, edge, SKULL);
      fill(pen, `${WHITE}38`, circle(0, -6, 6, 3.6));
      stroke(pen, edge, 1.7, "M-2.4-7.5h.1M2.4-7.5h-.1");
      outlined(pen, WHITE, edge, EYES);
    }),
    jaws: sprite(26, (pen) => {
      outlined(pen, color, edge, circle(0, 0, 10.5));
      fill(pen, "#6b1230", circle(0, 0, 8.3));
      fill(pen, "#ff7d9c", circle(0, 0, 3.5, 4.5));
      fill(pen, WHITE, "M-6.5-5.2l3.3-2.4.2 4.6zM6.5-5.2l-3.3-2.4-.2 4.6z");
    }),
    joint: sprite(19, (pen) => outlined(pen, color, edge, circle(0, 0, GIRTH / 2))),
    spot: sprite(12, (pen) => fill(pen, WHITE, spot)),
  };
}

const DOT = circle(0, 0, 3.2);
const CROSS = "M-1.4-4.5h2.8v3.1h3.1v2.8H1.4v3.1h-2.8V1.4h-3.1v-2.8h3.1z";

export const green = skin(say.green(), GREEN, palette.mint, DOT, "•");
export const blue = skin(say.blue(), BLUE, palette.sky, DOT, "•");
export const red = skin(say.red(), RED, palette.coral, CROSS, "+");

export function skinOf(state: Field, seat: number): Skin {
  if (state.snakes.length === 1) return green;
  return seat === 0 ? blue : red;
}

/** White, to be tinted: a joint with no edge. */
export const disc = sprite(GIRTH + 2, (pen) => fill(pen, WHITE, circle(0, 0, GIRTH / 2)));

export const pupils = sprite(20, (pen) => {
  fill(pen, "#1d1533", circle(-5.6, 1.5, 2.7) + circle(5.6, 1.5, 2.7));
  fill(pen, WHITE, circle(-6.4, 0.5, 0.9) + circle(4.8, 0.5, 0.9));
});

/** For a blink, and for bracing. */
export const shutEyes = sprite(20, (pen) => {
  stroke(pen, INK, 1.8, "M-7.8-.8l4.4 2.3-4.4 2.3M7.8-.8L3.4 1.5l4.4 2.3");
});

export const dazedEyes = sprite(20, (pen) => {
  stroke(pen, INK, 1.8, "M-7.6-.5l4 4m0-4l-4 4M3.6-.5l4 4m0-4l-4 4");
});

export const tongue = sprite(12, (pen) => stroke(pen, "#e0245e", 1.8, "M0 5V-1l-2.5-3M0-1l2.5-3"));

/** Flies off both cheeks of a snake that is bracing. */
export const alarm = sprite(48, (pen) => {
  const rays = "M-15-6l-6-3M-16 1h-6M-15 8l-5 3M15-6l6-3M16 1h6M15 8l5 3";
  stroke(pen, WHITE, 4, rays);
  stroke(pen, RED[0], 2.2, rays);
});

/** Streams back from both cheeks of a snake that is accelerating. */
export const slipstream = sprite(48, (pen) => {
  stroke(pen, WHITE, 2, "M-14 4v12M14 4v12M-18 12v10M18 12v10");
});

/** White, to be tinted: finds a waiting snake on a crowded board, and says that any way will do. */
export const compass = sprite(88, (pen) => {
  fill(pen, `${WHITE}30`, circle(0, 0, 43));
  const arrows = "M-6-31l6-6 6 6M31-6l6 6-6 6M-6 31l6 6 6-6M-31-6l-6 6 6 6";
  stroke(pen, "#666666", 6, arrows);
  stroke(pen, WHITE, 3.6, arrows);
});

export const bubble = sprite(42, (pen) => {
  fill(pen, "#7fe7ff55", circle(0, 0, 18));
  stroke(pen, "#0b8fb3", 3.6, circle(0, 0, 18));
  stroke(pen, WHITE, 1.8, circle(0, 0, 18) + "M-13-4A13.5 13.5 0 0 1-4-13");
});

export const impact = sprite(26, (pen) => {
  outlined(pen, YELLOW[0], INK, "M0-11L3-4 11-5 5 1 9 9 1 5-4 11-4 3-11 0-4-3z");
});
