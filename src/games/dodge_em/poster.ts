/** The home screen's picture: two cars that pass each other, lap after lap. */

import type { Poster } from "../../engine/about.ts";
import { palette } from "../../engine/palette.ts";
import { BLUE, BROWN, GRASS, ROAD } from "./colors.ts";

const { coral, night, paper, sun } = palette;

const OUTER_LAP = "M60 17H93q10 0 10 10V93q0 10-10 10H27q-10 0-10-10V27q0-10 10-10z";
const INNER_LAP = "M60 79H71q8 0 8-8V49q0-8-8-8H49q-8 0-8 8V71q0 8 8 8z";
const TRACK = "M22 6H98q16 0 16 16V98q0 16-16 16H22q-16 0-16-16V22q0-16 16-16z" +
  "M54 50H66q4 0 4 4V66q0 4-4 4H54q-4 0-4-4V54q0-4 4-4z";
const WALLS = "M29 47V36q0-7 7-7h11m26 0h11q7 0 7 7v11m0 26v11q0 7-7 7H73m-26 0H36q-7 0-7-7V73";

/** Each gift is a stroke 10 long, and its ribbon a dash in the middle of the same stroke. */
const GIFTS = "M76 17h10M98 39h10M98 81h10M76 103h10M34 103h10M12 81h10M12 39h10M55 60h10";

function car(color: string, attributes: string, animation = ""): string {
  return `<g${attributes}><path d="M-5-8V8M5-8V8" stroke="${night}" stroke-width="5"/>` +
    `<rect x="-11" y="-6.5" width="22" height="13" rx="6" fill="${color}" stroke="${paper}"/>` +
    `<path d="M6-3h0M6 3h0" stroke="${paper}" stroke-width="5.5" stroke-linecap="round"/>` +
    `<path d="M6-4h2v2H6M6 2h2v2H6M-3-4h3v8h-3" fill="${night}"/>${animation}</g>`;
}

function lap(path: string, seconds: number): string {
  return `<animateMotion path="${path}" dur="${seconds}s" rotate="auto" repeatCount="indefinite"/>`;
}

export const poster: Poster = {
  scene: `<path d="M0 0h120v120H0" fill="${GRASS}"/>` +
    `<path d="${TRACK}" fill="${ROAD}" fill-rule="evenodd"/>` +
    `<g fill="none" stroke-width="2.5"><path d="${TRACK}" stroke="${paper}"/>` +
    `<path d="${TRACK}" stroke="${coral}" stroke-dasharray="5"/>` +
    `<path d="${WALLS}" stroke="${GRASS}" stroke-linecap="round"/></g>` +
    `<path d="${GIFTS}" stroke="${sun}" stroke-width="8"/>` +
    `<path d="${GIFTS}" stroke="${coral}" stroke-width="9" stroke-dasharray="0 4 2 4"/>`,
  moving: car(BROWN, "", lap(OUTER_LAP, 6)) + car(BLUE, "", lap(INNER_LAP, 4)),
  still: car(BROWN, ` transform="translate(50 17)"`) +
    car(BLUE, ` transform="translate(70 41)rotate(180)"`),
};
