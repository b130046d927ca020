/** The ship, and the marks around ship and meteors. White ones are tinted when placed. */

import { palette } from "../../engine/palette.ts";
import type { Sprite } from "../../stage/view.ts";
import { SHIP_PIXELS } from "./rules/field.ts";

type Pen = CanvasRenderingContext2D;

function sprite(width: number, height: number, paint: (pen: Pen) => void): Sprite {
  return { width, height, paint };
}

/** A rounded rectangle, by its centre. */
function pill(pen: Pen, color: string, x: number, y: number, w: number, h: number, r = 9): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.roundRect(x - w / 2, y - h / 2, w, h, r);
  pen.fill();
}

function line(pen: Pen, color: string, width: number, path: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(new Path2D(path));
}

/** An engine down each side puts hull in all four corners of the box. */
function paintHull(pen: Pen): void {
  for (const x of [-15, 15]) {
    pill(pen, "#2f7fd0", x, 0, 10, 40, 4);
    pill(pen, palette.sky, x, -3, 10, 34, 4);
  }
  pill(pen, palette.mist, 0, 0, 28, 40, 12);
  pill(pen, palette.paper, 0, -2, 28, 36, 12);
  pill(pen, palette.night, 0, -4, 23, 17, 8);
  pill(pen, palette.coral, 0, 10, 8, 3);
}

function paintEyes(pen: Pen, height: number): void {
  for (const x of [-4.5, 4.5]) pill(pen, "#aee4ff", x, -4, 5, height);
}

export const hull = sprite(SHIP_PIXELS, SHIP_PIXELS, paintHull);

/** Placed over the hull, a little toward what they look at. */
export const eyes = sprite(20, 20, (pen) => paintEyes(pen, 8));

export const wideEyes = sprite(20, 20, (pen) => {
  for (const x of [-5, 5]) {
    pill(pen, palette.paper, x, -4, 9, 11);
    pill(pen, palette.night, x, -4, 3.5, 3.5);
  }
});

export const crossedEyes = sprite(
  24,
  20,
  (pen) => line(pen, palette.coral, 2.2, "M-8-7-2-1M-2-7-8-1M8-7 2-1M2-7 8-1"),
);

/** Hull and eyes in one, for the ghost and for Help. */
export const ship = sprite(SHIP_PIXELS, SHIP_PIXELS, (pen) => {
  paintHull(pen);
  paintEyes(pen, 8);
});

/** Makes the ship easy to find at a glance. It has no edge that could pass for the ship's own. */
export const glow = sprite(128, 128, (pen) => {
  const light = pen.createRadialGradient(0, 0, 12, 0, 0, 64);
  light.addColorStop(0, "#ffffff60");
  light.addColorStop(1, "#ffffff00");
  pen.fillStyle = light;
  pen.fillRect(-64, -64, 128, 128);
});

/** A tail or an exhaust, for a thing at its right end that flies to the right. */
export const streak = sprite(120, 40, (pen) => {
  const fade = pen.createLinearGradient(-60, 0, 60, 0);
  fade.addColorStop(0, "#ffffff00");
  fade.addColorStop(1, "#ffffff");
  pen.fillStyle = fade;
  pen.fill(new Path2D("M60-19Q0-19-60-3V3Q0 19 60 19z"));
});

/** Points to the right. */
export const arrow = sprite(
  44,
  44,
  (pen) => line(pen, "#ffffff", 7, "M-16-13-4 0-16 13M3-13 15 0 3 13"),
);

/** Marks the very place where the boxes met. */
export const impact = sprite(48, 48, (pen) => {
  const star = "M0-20 4-8 14-14 8-4 20 0 8 4 14 14 4 8 0 20-4 8-14 14-8 4-20 0-8-4-14-14-4-8z";
  line(pen, palette.night, 5, star);
  pen.fillStyle = palette.paper;
  pen.fill(new Path2D(star));
});

/** A ring round the crash. */
export const spotlight = sprite(200, 200, (pen) => {
  pen.setLineDash([12, 12.6]);
  line(pen, palette.paper, 4, "M-94 0a94 94 0 1 0 0-.01");
});
