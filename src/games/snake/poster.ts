/** The home screen's picture: a snake that laps the board, past a portal and a food. */

import type { Poster } from "../../engine/about.ts";
import { palette } from "../../engine/palette.ts";

const { field, mint, night, orchid, paper, sky } = palette;

/** It starts where the head rests, and is 288 long: each dash pattern adds up to that. */
const LAP = "M68 24H96V68H68V96H24V24Z";
const LOOP = `dur="5s" repeatCount="indefinite"`;

function snake(crawl: string, place: string, lead: string): string {
  return `<g fill="none" stroke-linecap="round" stroke-linejoin="round">${crawl}` +
    `<path d="${LAP}" stroke="${mint}" stroke-width="14" stroke-dasharray="0 0 0 196 92 0"/>` +
    `<path d="${LAP}" stroke="${paper}" stroke-width="5" stroke-dasharray="0 208 0 16 0 16 0 16 0 16 0 16"/>` +
    `<g${place}><circle r="10" fill="${mint}"/>` +
    `<path d="M1-5h.1M1 5h.1" stroke="#fff" stroke-width="8"/>` +
    `<path d="M2-5h.1M2 5h.1" stroke="${night}" stroke-width="4"/>${lead}</g></g>`;
}

export const poster: Poster = {
  scene: `<rect width="120" height="120" fill="${field}"/>` +
    `<path d="M42 42h11v11H42zm13 0h11v11H55z" fill="${paper}"/>` +
    `<g fill="none" stroke-width="3" stroke-linecap="round">` +
    `<circle cx="97" cy="97" r="9" stroke="${orchid}"/>` +
    `<path d="M44 66l-2 15m9-15l-2 15m-9-11h14m-15 7h14" stroke="${sky}"/></g>`,
  moving: snake(
    `<animate attributeName="stroke-dashoffset" values="288;0" ${LOOP}/>`,
    "",
    `<animateMotion path="${LAP}" rotate="auto" ${LOOP}/>`,
  ),
  still: snake("", ` transform="translate(68 24)"`, ""),
};
