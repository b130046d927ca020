/** The snakes' colours and parts. A head looks up. */

import { palette } from "../../engine/palette.ts";
import type { Sprite } from "../../stage/view.ts";
import { circle, fill, plump, sprite, stroke } from "./pen.ts";
import type { Snake, State } from "./rules/state.ts";

const { coral, mint, night, paper, sky, sun } = palette;

export const GIRTH = 15;

export interface Skin {
  readonly name: string;
  readonly color: string;
  readonly head: Sprite;
  /** The white marks down its back, whose shape tells two snakes apart without colour. */
  readonly spot: Sprite;
  /** The same shape as text, beside its player's name. */
  readonly mark: string;
}

const EYES = circle(-5, -1, 4.6) + circle(5, -1, 4.6);

function skin(name: string, color: string, shade: string, spot: string, mark: string): Skin {
  return {
    name,
    color,
    mark,
    head: sprite(24, (pen) => {
      fill(pen, color, "M0-10.5C7-10.5 10-5 10 1S6 10 0 10-10 7-10 1-7-10.5 0-10.5z");
      stroke(pen, shade, 1.6, "M-2.2-8h.1M2.2-8h-.1" + EYES);
      fill(pen, "#ffffff", EYES);
    }),
    spot: sprite(12, (pen) => plump(pen, paper, spot)),
  };
}

export const green = skin("Green", mint, "#1f9e6a", circle(0, 0, 2), "•");
export const blue = skin("Blue", sky, "#2277c4", circle(0, 0, 2), "•");
export const red = skin("Red", coral, "#c23a4b", "M0-3.5V3.5M-3.5 0H3.5", "+");

export function skinOf(state: State, snake: Snake): Skin {
  if (state.snakes.length === 1) return green;
  return snake === state.snakes[0] ? blue : red;
}

/** White, to be tinted: rounds the body's corners and its tail. */
export const joint = sprite(GIRTH + 2, (pen) => fill(pen, "#ffffff", circle(0, 0, GIRTH / 2)));

export const pupils = sprite(18, (pen) => {
  fill(pen, night, circle(-5, -1, 2.5) + circle(5, -1, 2.5));
});

export const dazedEyes = sprite(18, (pen) => {
  stroke(pen, night, 1.7, "M-7-3l4 4m0-4l-4 4M3-3l4 4m0-4l-4 4");
});

export const tongue = sprite(12, (pen) => stroke(pen, "#ff8fa3", 1.8, "M0 5V-1l-2.5-3M0-1l2.5-3"));

/** Streams back from both cheeks at double speed. */
export const slipstream = sprite(44, (pen) => {
  stroke(pen, paper, 1.8, "M-13 2v12M13 2v12M-17 10v10M17 10v10");
});

/** White, to be tinted: finds a waiting snake on a crowded board, and says that any way will do. */
export const compass = sprite(88, (pen) => {
  fill(pen, "#ffffff30", circle(0, 0, 42));
  stroke(pen, "#ffffff", 3.5, "M-6-29l6-6 6 6M29-6l6 6-6 6M-6 29l6 6 6-6M-29-6l-6 6 6 6");
});

export const bubble = sprite(40, (pen) => {
  fill(pen, `${sun}44`, circle(0, 0, 17));
  stroke(pen, sun, 2.6, circle(0, 0, 17));
  stroke(pen, paper, 2, "M-12.5-4A13 13 0 0 1-4-12.5");
});

export const impact = sprite(26, (pen) => {
  plump(pen, sun, "M0-10L3-4 10-5 5 1 8 8 1 5-4 10-4 3-10 0-4-3z");
  fill(pen, paper, circle(0, 0, 3));
});
