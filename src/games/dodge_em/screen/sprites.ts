/** The cars, the gifts and the signs. Whatever has a direction faces right. */

import { palette } from "../../../engine/palette.ts";
import type { Sprite } from "../../../stage/view.ts";
import { BLUE, BROWN, DANGER } from "../colors.ts";
import { TILE } from "./layout.ts";
import { dot, fill, line, type Pen, slab } from "./shapes.ts";

const { coral, night, paper, sun } = palette;

function sprite(width: number, height: number, paint: (pen: Pen) => void): Sprite {
  return { width, height, paint };
}

function wheels(pen: Pen): void {
  for (const x of [-13, 13]) slab(pen, "#0a0918", x, 0, 13, 42, 4);
}

/** Round and wide-eyed, with a cream rim that sets it off from the gifts. */
export const brownCar = sprite(56, 42, (pen) => {
  wheels(pen);
  slab(pen, "#ffe3b8", 0, 0, 56, 36, 16);
  slab(pen, "#7a4720", 0, 0, 51, 31, 14);
  slab(pen, BROWN, 0.5, 0, 48, 27, 13);
  slab(pen, "#ffe3b8", -11, 0, 24, 7, 3);
  slab(pen, "#3a2314", -1, 0, 19, 23, 7);
  slab(pen, "#d69455", -4, 0, 13, 21, 5);
  slab(pen, "#ffe3b8", -4, 0, 13, 7, 0);
  for (const y of [-7, 7]) {
    dot(pen, paper, 16, y, 6);
    dot(pen, night, 18, y, 3);
  }
});

/** A wedge with a spoiler and a scowl, so that it differs in more than colour. */
export const blueCar = sprite(56, 42, (pen) => {
  const body = "M-19-12H6L23-7V7L6 12H-19Z";
  wheels(pen);
  line(pen, "#d6e9ff", 10, body);
  line(pen, "#1f55c4", 7, body);
  line(pen, BLUE, 3, body);
  fill(pen, BLUE, body);
  fill(pen, "#10245e", "M-11-9H0L6 0 0 9H-11Z");
  slab(pen, "#7db4ff", -8, 0, 10, 17, 3);
  slab(pen, "#cfe4ff", -23, 0, 7, 38, 2);
  fill(pen, paper, "M8-12Q24-12 22-2H14ZM8 12Q24 12 22 2H14Z");
  for (const y of [-5.5, 5.5]) dot(pen, night, 18, y, 2.4);
});

function paintGift(pen: Pen, x: number, y: number): void {
  slab(pen, "#1a204055", x + 1, y + 4, 23, 16, 5);
  slab(pen, "#c98a12", x, y + 3, 19, 13, 3);
  slab(pen, sun, x, y + 1, 19, 13, 3);
  slab(pen, "#ffe28f", x, y - 3.5, 21, 5, 2);
  slab(pen, "#f04e5e", x, y + 1.75, 4, 15.5, 0);
  line(pen, coral, 2.5, `M${x} ${y - 6.5}l-4-2.5v2.5h8v-2.5z`);
}

function giftRow(count: number, across: number, down: number): Sprite {
  const length = (count - 1) * TILE;
  return sprite(26 + across * length, 26 + down * length, (pen) => {
    for (let at = -length / 2; at <= length / 2; at += TILE) paintGift(pen, at * across, at * down);
  });
}

/** One to five gifts side by side, and one to four in a column: a whole row is one draw. */
export const giftRows = [1, 2, 3, 4, 5].map((count) => giftRow(count, 1, 0));
export const giftColumns = [1, 2, 3, 4].map((count) => giftRow(count, 0, 1));
export const gift = giftRows[0];

/** One roadway's worth of pending turn. */
export const arrow = sprite(52, 40, (pen) => {
  const path = "M-18 0H17M5-12 18 0 5 12";
  line(pen, night, 14, path);
  line(pen, paper, 8, path);
});

/** A way that a car could go. */
export const chevron = sprite(18, 26, (pen) => line(pen, paper, 5, "M-4-9 5 0-4 9"));

function bend(way: number): Sprite {
  return sprite(84, 78, (pen) => {
    pen.scale(1, way);
    const path = "M-36-25C0-25-8 25 24 25H34M25 16l10 9-10 9";
    line(pen, "#10245e", 9, path);
    line(pen, "#7dc0ff", 5, path);
  });
}

/** The way that a blue car will cross. */
export const bendLeft = bend(-1);
export const bendRight = bend(1);

/** Flashes at the front corner of a blue car that is about to cross. */
export const indicator = sprite(26, 26, (pen) => {
  dot(pen, "#ffb02066", 0, 0, 13);
  dot(pen, "#ffa014", 0, 0, 7.5);
  dot(pen, "#fff3b0", 0, 0, 4);
});

/** A piece of the stretch where the cars would meet: while there is time, and when there is none. */
export const stripe = sprite(26, 42, (pen) => fill(pen, "#ff8f9b", "M-12 19 0-19H12L0 19Z"));
export const band = sprite(60, 40, (pen) => slab(pen, "#fff", 0, 0, 60, 40, 20));

/** Stands at the last turn that can avoid a crash. It points no way. */
export const warning = sprite(46, 46, (pen) => {
  dot(pen, paper, 0, 0, 22);
  dot(pen, DANGER, 0, 0, 18.5);
  line(pen, paper, 6.5, "M0-10V2M0 11v.1");
});

/** Goes behind a car at double speed. */
export const flame = sprite(34, 22, (pen) => {
  fill(pen, coral, "M16-9Q0-12-16 0 0 12 16 9Z");
  fill(pen, sun, "M16-5Q6-7-5 0 6 7 16 5Z");
});

/** Marks the car that the cars are waiting for. */
export const halo = sprite(84, 84, (pen) => {
  dot(pen, `${paper}22`, 0, 0, 38);
  line(pen, paper, 3, "M0-38a38 38 0 1 0 .1 0");
});

function star(points: number, outer: number, inner: number): string {
  return "M" + Array.from({ length: 2 * points }, (_, corner) => {
    const radius = corner % 2 === 0 ? outer : inner;
    const angle = corner * Math.PI / points;
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  }).join(" ") + "Z";
}

/** Lies under a wreck. */
export const bang = sprite(112, 112, (pen) => {
  fill(pen, coral, star(9, 55, 33));
  fill(pen, sun, star(9, 38, 21));
});

/** Marks the place of a crash to come. */
export const impact = sprite(52, 52, (pen) => fill(pen, paper, star(9, 25, 13)));

/** Circles the car that cleared the arena. */
export const sparkle = sprite(24, 24, (pen) => fill(pen, sun, star(5, 12, 5.5)));

/** Each seat's number, worn by its car in `versus`. */
export const seatTags = ["M-3-3 1-6V6", "M-4-3c0-5 9-4 7 1L-4 6H4"].map((digit) =>
  sprite(28, 28, (pen) => {
    dot(pen, night, 0, 0, 13.5);
    dot(pen, paper, 0, 0, 11.5);
    line(pen, night, 3.2, digit);
  })
);

export const sprites: readonly Sprite[] = [
  brownCar,
  blueCar,
  ...giftRows,
  ...giftColumns,
  arrow,
  chevron,
  bendLeft,
  bendRight,
  indicator,
  stripe,
  band,
  warning,
  impact,
  flame,
  halo,
  bang,
  sparkle,
  ...seatTags,
];
