/** The home screen's picture: a small ship slips between three meteors. */

import type { Poster } from "../../engine/about.ts";
import { palette } from "../../engine/palette.ts";

function rock(color: string, scale: number): string {
  return `<g transform="scale(${scale})"><path d="M-7-8 6-9 9-3 8 7-3 9-9 5z" fill="${color}" ` +
    `stroke="${color}" stroke-width="3" stroke-linejoin="round"/>` +
    `<path d="M-3-3h0M4 3h0" stroke="#0004" stroke-width="5" stroke-linecap="round"/></g>`;
}

const SHIP = `<path d="M-8-4V8M8-4V8" stroke="${palette.sky}" stroke-width="5" ` +
  `stroke-linecap="round"/><rect x="-7" y="-11" width="14" height="19" rx="6" ` +
  `fill="${palette.paper}"/><circle cy="-3" r="4" fill="${palette.night}"/>`;

/** Each actor's picture, its place at rest, and its path and seconds from there. */
const ACTORS: readonly (readonly [string, string, string, number])[] = [
  [rock(palette.coral, 1.3), "30 32", "M-50-45 110 100", 4],
  [rock(palette.sun, .9), "96 44", "M40-16-240 96", 4],
  [rock(palette.orchid, .7), "24 94", "M-220 60 110-30", 4],
  [SHIP, "66 78", "M0 0Q36-20 14-44T-24-24 0 0", 4],
];

export const poster: Poster = {
  scene: `<rect width="120" height="120" fill="${palette.field}"/>` +
    `<path d="M14 60h0M58 14h0M104 16h0M106 92h0M52 106h0M62 50h0" stroke="${palette.mist}" ` +
    `stroke-width="2" stroke-linecap="round"/>`,
  moving: ACTORS.map(([art, at, path, seconds]) =>
    `<g transform="translate(${at})">${art}` +
    `<animateMotion path="${path}" dur="${seconds}s" repeatCount="indefinite"/></g>`
  ).join(""),
  still: ACTORS.map(([art, at]) => `<g transform="translate(${at})">${art}</g>`).join(""),
};
