/** The backdrop: a nebula over a planet at dawn, all too soft or too large to pass for a meteor. */

import { below, between, createRandom } from "../../../engine/random.ts";
import { AIR, NEBULA, OCEAN, VOID } from "../colors.ts";
import { FIELD_PIXELS } from "../rules/field.ts";

type Pen = CanvasRenderingContext2D;

/** Clouds are painted at this share of the size and then enlarged, which is many times quicker. */
const CLOUD_SCALE = 1 / 4;

const PLANET = { x: 610, y: 1330, radius: 720 };
const SUN = { x: 250, y: 704 };

/** A soft oval of light, in a `#rrggbb` with two more digits for its strength. */
export function haze(
  pen: Pen,
  color: string,
  x: number,
  y: number,
  w: number,
  h = w,
  tilt = 0,
): void {
  const light = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  light.addColorStop(0, color);
  light.addColorStop(1, color.slice(0, 7) + "00");
  pen.save();
  pen.translate(x, y);
  pen.rotate(tilt);
  pen.scale(w, h);
  pen.fillStyle = light;
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}

export function paintSoftly(pen: Pen, paint: (small: Pen) => void): void {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = FIELD_PIXELS * CLOUD_SCALE;
  const small = canvas.getContext("2d", { willReadFrequently: true })!;
  small.scale(CLOUD_SCALE, CLOUD_SCALE);
  paint(small);
  pen.drawImage(canvas, 0, 0, FIELD_PIXELS, FIELD_PIXELS);
}

function paintNebula(pen: Pen): void {
  const random = createRandom(7);
  pen.fillStyle = VOID;
  pen.fillRect(0, 0, FIELD_PIXELS, FIELD_PIXELS);
  haze(pen, NEBULA + "70", 420, 330, 720, 330, -.6);
  haze(pen, "#b0184858", 800, 20, 360, 240, -.6);
  // Wisps of light and of dust, strewn along one winding band.
  for (let wisp = 0; wisp < 90; wisp++) {
    const x = below(random, FIELD_PIXELS);
    const y = 560 - x * .6 + Math.sin(x / 110) * 50 + between(random, -100, 100);
    const light = x > between(random, 520, 760) ? "#f0407020" : "#22c4b424";
    const width = between(random, 40, 150);
    const tilt = between(random, -10, -2) / 10;
    haze(pen, wisp % 3 === 2 ? VOID + "80" : light, x, y, width, width * .4, tilt);
  }
  const { x, y, radius } = PLANET;
  const air = pen.createRadialGradient(x, y, radius, x, y, radius + 70);
  air.addColorStop(0, "#2ab8f090");
  air.addColorStop(.3, "#2ab8f030");
  air.addColorStop(1, "#2ab8f000");
  pen.fillStyle = air;
  pen.fillRect(0, 0, FIELD_PIXELS, FIELD_PIXELS);
}

export function paintStars(pen: Pen): void {
  const random = createRandom(3);
  for (let star = 0; star < 190; star++) {
    const x = below(random, FIELD_PIXELS);
    const y = below(random, FIELD_PIXELS);
    const size = between(random, 14, 30) / 10;
    pen.fillStyle = `#d8f6ff${between(random, 4, 9)}0`;
    pen.fillRect(x - size / 2, y - size / 2, size, size);
    if (star % 24 > 0) continue;
    haze(pen, "#d8f6ffc0", x, y, 13, 1.6);
    haze(pen, "#d8f6ffc0", x, y, 1.6, 13);
  }
}

function paintPlanet(pen: Pen): void {
  const random = createRandom(5);
  const { x, y, radius } = PLANET;
  const globe = new Path2D();
  globe.arc(x, y, radius, 0, 2 * Math.PI);
  const sea = pen.createRadialGradient(x, y, radius - 190, x, y, radius);
  sea.addColorStop(0, VOID);
  sea.addColorStop(.7, "#06355a");
  sea.addColorStop(.94, OCEAN);
  sea.addColorStop(1, AIR);
  pen.fillStyle = sea;
  pen.fill(globe);
  // Bands of cloud follow the planet's curve.
  pen.lineCap = "round";
  for (let cloud = 0; cloud < 46; cloud++) {
    const depth = between(random, 14, 190);
    const from = between(random, -235, -130) / 100;
    pen.strokeStyle = cloud % 2 ? "#8fdcff18" : "#02203838";
    pen.lineWidth = 3 + depth / 11;
    pen.beginPath();
    pen.arc(x, y, radius - depth, from, from + between(random, 5, 24) / 100);
    pen.stroke();
  }
  haze(pen, "#50d8ff60", SUN.x, SUN.y, 150, 46, -.52);
  haze(pen, "#ffffffe0", SUN.x, SUN.y, 110, 6, -.52);
}

/** A seamless tile of faint stars and dust in this `#rrggbb`, for the page around the field. */
export function starTile(dust: string): string {
  const dots = (color: string, width: number, path: string): string =>
    `<path d="${path}" stroke="${color}" stroke-width="${width}" stroke-linecap="round"/>`;
  return dots(dust + "70", 2.4, "M31 47h0M97 12h0M74 101h0") +
    dots("#d8f6ff38", 1.2, "M9 14h0M58 29h0M108 58h0M14 83h0M47 112h0M66 66h0M101 93h0") +
    dots("#d8f6ff60", 1.7, "M84 41h0M38 78h0");
}

export function paintSky(pen: Pen): void {
  paintSoftly(pen, paintNebula);
  paintStars(pen);
  paintPlanet(pen);
}
