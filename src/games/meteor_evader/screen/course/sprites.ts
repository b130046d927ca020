/** The pictures of what moves on a course. White ones are tinted when placed. */

import { paintShape, shapeSprite } from "../../../../stage/shape_sprite.ts";
import type { Sprite } from "../../../../stage/view.ts";
import { NUMBERS } from "../../course/layout.ts";
import {
  GOLD,
  METEOR_COLORS,
  moonShape,
  starShape,
  waitingShape,
  WELL_COLORS,
} from "../../course/shapes.ts";
import { rocks } from "../rocks.ts";
import { haze } from "../sky.ts";
import { flame } from "../sprites.ts";

const STAR_PIXELS = 58;
const METEOR_PICTURE_PIXELS = 40;

/** How far a meteor's rock is ahead of the middle of its picture. */
export const METEOR_LEAD_PIXELS = 40;

/** By number. */
export const stars: readonly Sprite[] = Array.from({ length: NUMBERS.length + 1 }, (_, number) => ({
  width: 100,
  height: 100,
  paint(pen) {
    haze(pen, GOLD + "90", 0, 0, 50);
    paintShape(pen, starShape(number), STAR_PIXELS);
  },
}));

/** By number, less one. */
export const waitingStars = [...NUMBERS].map((_, at) =>
  shapeSprite(waitingShape(at + 1), STAR_PIXELS)
);

export const moon = shapeSprite(moonShape, 42);

/** By beat: a rock and its tail, flying to the right. */
export const meteors: readonly Sprite[] = METEOR_COLORS.map((color, beat) => ({
  width: 2 * METEOR_LEAD_PIXELS + METEOR_PICTURE_PIXELS,
  height: 44,
  paint(pen) {
    pen.save();
    pen.translate(-10, 0);
    pen.scale(100 / flame.width, 42 / flame.height);
    flame.paint(pen);
    pen.globalCompositeOperation = "source-atop";
    pen.fillStyle = color;
    pen.fillRect(-flame.width, -flame.height, 2 * flame.width, 2 * flame.height);
    pen.restore();
    const rock = rocks[beat][beat * 4];
    pen.translate(METEOR_LEAD_PIXELS, 0);
    pen.scale(METEOR_PICTURE_PIXELS / rock.width, METEOR_PICTURE_PIXELS / rock.height);
    rock.paint(pen);
  },
}));

/** A length of a gate's beam, lying across. */
export const beam: Sprite = {
  width: 200,
  height: 44,
  paint(pen) {
    const light = pen.createLinearGradient(0, -22, 0, 22);
    ["00", "60", "ff", "ff", "60", "00"].forEach((strength, at) =>
      light.addColorStop([0, .32, .34, .66, .68, 1][at], "#ffffff" + strength)
    );
    pen.fillStyle = light;
    pen.fillRect(-100, -22, 200, 44);
  },
};

/** Dashes, so that an open gate cannot pass for a shut one. */
export const thread: Sprite = {
  width: 200,
  height: 5,
  paint(pen) {
    pen.fillStyle = "#ffffff";
    for (let x = -92; x < 100; x += 25) pen.fillRect(x, -2, 9, 4);
  },
};

/** Rings of arrowheads: inward for a well that pulls, and outward for one that pushes. */
export const ripples: readonly Sprite[] = WELL_COLORS.map((color, form) => ({
  width: 260,
  height: 260,
  paint(pen) {
    const head = new Path2D(form === 0 ? "M127-8 119 0 127 8" : "M119-8 127 0 119 8");
    pen.strokeStyle = color;
    pen.lineCap = pen.lineJoin = "round";
    pen.lineWidth = 3.5;
    for (let hour = 0; hour < 12; hour++) {
      pen.stroke(head);
      pen.rotate(Math.PI / 6);
    }
  },
}));

export const spark: Sprite = {
  width: 64,
  height: 64,
  paint(pen) {
    haze(pen, "#ffffffff", 0, 0, 32);
    haze(pen, "#ffffffff", 0, 0, 20);
  },
};

export const all = [...stars, ...waitingStars, moon, ...meteors, beam, thread, ...ripples, spark];
