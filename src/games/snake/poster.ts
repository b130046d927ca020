/** The home screen's picture: a snake that laps the sand, past a portal and a food. */

import type { Poster } from "../../engine/about.ts";
import { BLUE, GREEN, INK, LEAF, PORTAL_COLORS, SAND, SAND_TILE } from "./colors.ts";

const [SKIN, EDGE] = GREEN;

/** It starts where the head rests, and is 288 long: each dash pattern adds up to that. */
const LAP = "M68 24H96V68H68V96H24V24Z";
const BODY = `d="${LAP}" stroke-dasharray="0 0 0 196 92 0"`;
const LOOP = `dur="5s" repeatCount="indefinite"`;

function snake(crawl: string, place: string, lead: string): string {
  return `<g fill="none" stroke-linecap="round" stroke-linejoin="round">${crawl}` +
    `<path ${BODY} stroke="${EDGE}" stroke-width="16"/>` +
    `<path ${BODY} stroke="${SKIN}" stroke-width="13"/>` +
    `<path d="${LAP}" stroke="#fff" stroke-width="5" stroke-dasharray="0 208 0 16 0 16 0 16 0 16 0 16"/>` +
    `<g${place}><ellipse cx="2" rx="12" ry="10" fill="${SKIN}" stroke="${EDGE}" stroke-width="1.5"/>` +
    `<path d="M0-6h.1M0 6h.1" stroke="${EDGE}" stroke-width="12"/>` +
    `<path d="M0-6h.1M0 6h.1" stroke="#fff" stroke-width="9"/>` +
    `<path d="M1-6h.1M1 6h.1" stroke="${INK}" stroke-width="5"/>${lead}</g></g>`;
}

export const poster: Poster = {
  scene: `<rect width="120" height="120" fill="${SAND}"/>` +
    // Dashes as wide as they are long make the squares.
    `<path d="M0 12h120M24 36h96M0 60h120M24 84h96M0 108h120" stroke="${SAND_TILE}" stroke-width="24" stroke-dasharray="24"/>` +
    `<g stroke="${INK}" stroke-width="1.5" stroke-linejoin="round">` +
    `<path d="M42 40h14v14H42zm14 0h14v14H56z" fill="#fff"/>` +
    `<circle cx="98" cy="98" r="13" fill="${PORTAL_COLORS[0]}"/>` +
    `<circle cx="98" cy="98" r="8" fill="#120a24"/>` +
    `<circle cx="46" cy="74" r="10" fill="${BLUE[0]}"/>` +
    `<path d="M46 65q1-7 9-6-1 7-9 6z" fill="${LEAF}"/></g>` +
    `<path d="M45 69l-2 11m6-11l-2 11m-6-8h11m-12 5h11" stroke="#fff" stroke-width="1.8"/>`,
  moving: snake(
    `<animate attributeName="stroke-dashoffset" values="288;0" ${LOOP}/>`,
    "",
    `<animateMotion path="${LAP}" rotate="auto" ${LOOP}/>`,
  ),
  still: snake("", ` transform="translate(68 24)"`, ""),
};
