/** The backdrop: stars and a far planet, all too dim to be taken for a meteor. */

import { palette } from "../../engine/palette.ts";
import { below, createRandom } from "../../engine/random.ts";
import { FIELD_PIXELS } from "./rules/field.ts";

const STARS = 110;

export function paintSky(pen: CanvasRenderingContext2D): void {
  function disc(x: number, y: number, radius: number, color: string): void {
    pen.fillStyle = color;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  }
  function ring(from: number, to: number): void {
    pen.strokeStyle = "#302c60";
    pen.lineWidth = 14;
    pen.beginPath();
    pen.ellipse(620, 630, 176, 40, -.35, from, to);
    pen.stroke();
  }

  const dusk = pen.createLinearGradient(0, 0, FIELD_PIXELS, FIELD_PIXELS);
  dusk.addColorStop(0, "#221e4a");
  dusk.addColorStop(1, palette.field);
  pen.fillStyle = dusk;
  pen.fillRect(0, 0, FIELD_PIXELS, FIELD_PIXELS);

  const random = createRandom(1);
  for (let star = 0; star < STARS; star++) {
    const x = below(random, FIELD_PIXELS);
    const y = below(random, FIELD_PIXELS);
    const bright = star % 7 === 0;
    disc(x, y, bright ? 2.6 : 1.6, palette.mist + (bright ? "99" : "55"));
  }

  ring(Math.PI, 2 * Math.PI);
  disc(620, 630, 104, "#221f47");
  disc(612, 620, 91, "#292553");
  ring(0, Math.PI);
}
