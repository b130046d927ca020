/** The home screen's picture: two cars that pass each other, lap after lap. */

import type { Poster } from "../../engine/about.ts";
import { palette } from "../../engine/palette.ts";
import { BLUE, BROWN } from "./colors.ts";

const OUTER = "M60 18H92q10 0 10 10V92q0 10-10 10H28q-10 0-10-10V28q0-10 10-10z";
const INNER = "M60 80H72q8 0 8-8V48q0-8-8-8H48q-8 0-8 8V72q0 8 8 8z";

function car(color: string, attributes: string, animation = ""): string {
  return `<g${attributes}><path d="M-5-7V7M5-7V7" stroke="${palette.night}" stroke-width="5"/>` +
    `<rect x="-10" y="-6" width="20" height="12" rx="5" fill="${color}"/>` +
    `<path d="M1-4q5 4 0 8zM-7-1h5v2h-5z" fill="${palette.paper}"/>${animation}</g>`;
}

function lap(path: string, seconds: number): string {
  return `<animateMotion path="${path}" dur="${seconds}s" rotate="auto" repeatCount="indefinite"/>`;
}

export const poster: Poster = {
  scene: `<g fill="none"><path d="${OUTER}${INNER}" stroke="${palette.line}" stroke-width="19"/>` +
    `<path d="M35 18h60M35 102h60" stroke="${palette.sun}" stroke-width="6" ` +
    `stroke-dasharray="8 13"/><path d="M18 36v56M102 36v56" stroke="${palette.sun}" ` +
    `stroke-width="8" stroke-dasharray="6 15"/></g>` +
    `<rect x="54" y="54" width="12" height="12" rx="4" fill="${palette.coral}"/>`,
  moving: car(BROWN, "", lap(OUTER, 6)) + car(BLUE, "", lap(INNER, 4)),
  still: car(BROWN, ` transform="translate(39 18)"`) +
    car(BLUE, ` transform="translate(66 40)rotate(180)"`),
};
