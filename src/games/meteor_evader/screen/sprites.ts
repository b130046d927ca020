/** The ship, and the marks around ship and meteors. White ones are tinted when placed. */

import type { Sprite } from "../../../stage/view.ts";
import { FIRES, HULL, JET, VOID } from "../colors.ts";
import { SHIP_PIXELS } from "../rules/field.ts";

type Pen = CanvasRenderingContext2D;

function sprite(width: number, height: number, paint: (pen: Pen) => void): Sprite {
  return { width, height, paint };
}

function fill(pen: Pen, style: string | CanvasGradient, path: string): void {
  pen.fillStyle = style;
  pen.fill(new Path2D(path));
}

function line(pen: Pen, color: string, width: number, path: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(new Path2D(path));
}

/** An engine down each side puts hull in all four corners of the box. */
function paintHull(pen: Pen): void {
  fill(pen, "#1c6fc4", "M-16-2 0-10 16-2V16L0 12-16 16z");
  fill(pen, JET, "M-20 20V-9Q-20-17-16-20-12-17-12-9V20zM20 20V-9Q20-17 16-20 12-17 12-9V20z");
  fill(pen, HULL, "M-20-6h8v5h-8zM12-6h8v5h-8z");
  fill(pen, "#1c6fc4", "M-20 15h8v5h-8zM12 15h8v5h-8z");
  fill(pen, "#a9cde6", "M0-20Q13-14 13 2 13 14 7 20H-7Q-13 14-13 2-13-14 0-20");
  fill(pen, HULL, "M0-20Q12-14 12 1 12 11 6 16H-6Q-12 11-12 1-12-14 0-20");
  line(pen, VOID, 13, "M-3.5-2h7");
  line(pen, FIRES[0], 3, "M0 10v7");
}

function paintEyes(pen: Pen): void {
  line(pen, "#8ff4ff", 4, "M-4-3.5v3M4-3.5v3");
}

export const hull = sprite(SHIP_PIXELS, SHIP_PIXELS, paintHull);

/** Placed over the hull, a little toward what they look at. */
export const eyes = sprite(20, 20, paintEyes);

export const wideEyes = sprite(20, 20, (pen) => {
  line(pen, HULL, 8, "M-4.5-3v2M4.5-3v2");
  line(pen, VOID, 3.5, "M-4.5-2v.1M4.5-2v.1");
});

export const crossedEyes = sprite(
  24,
  20,
  (pen) => line(pen, FIRES[0], 2.2, "M-7-5-2 1M-2-5-7 1M7-5 2 1M2-5 7 1"),
);

/** Hull and eyes in one, for ghosts and for Help. */
export const ship = sprite(SHIP_PIXELS, SHIP_PIXELS, (pen) => {
  paintHull(pen);
  paintEyes(pen);
});

/** The engines' two flames, which hang from its top edge. */
export const jets = sprite(SHIP_PIXELS, 24, (pen) => {
  const heat = pen.createLinearGradient(0, -12, 0, 12);
  heat.addColorStop(0, HULL);
  heat.addColorStop(.4, JET + "d0");
  heat.addColorStop(1, JET + "00");
  fill(pen, heat, "M-20-12h8q0 12-4 24-4-12-4-24M12-12h8q0 12-4 24-4-12-4-24");
});

/** Makes the ship easy to find at a glance. It has no edge that could pass for the ship's own. */
export const glow = sprite(128, 128, (pen) => {
  const light = pen.createRadialGradient(0, 0, 12, 0, 0, 64);
  light.addColorStop(0, "#ffffff60");
  light.addColorStop(1, "#ffffff00");
  fill(pen, light, "M-64-64H64V64H-64z");
});

/** Tongues of fire behind a thing at its right end that flies to the right. */
export const flame = sprite(160, 60, (pen) => {
  const fade = pen.createLinearGradient(-80, 0, 80, 0);
  fade.addColorStop(0, "#ffffff00");
  fade.addColorStop(1, "#ffffff70");
  fill(pen, fade, "M80-30Q10-32-80 0 10 32 80 30z");
  fill(pen, fade, "M80-27Q30-30-24-19L14-14Q-30-9-80 0-30 7 4 13L-40 17Q30 30 80 27z");
  fill(pen, fade, "M80-17Q30-17-40 0 30 17 80 17z");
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
  line(pen, VOID, 5, star);
  fill(pen, HULL, star);
});

/** A ring round the crash. */
export const spotlight = sprite(200, 200, (pen) => {
  pen.setLineDash([12, 12.6]);
  line(pen, HULL, 4, "M-94 0a94 94 0 1 0 0-.01");
});
