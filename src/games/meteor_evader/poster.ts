/** The home screen's picture: a small ship slips between three meteors, over a planet. */

import type { Poster } from "../../engine/about.ts";
import { AIR, FIRES, HULL, JET, NEBULA, OCEAN, VOID } from "./colors.ts";

/** Nearly everything is drawn in round-ended strokes, which take the fewest bytes. */
function stroke(path: string, color: string, width: number): string {
  return `<path d="${path}" stroke="${color}" stroke-width="${width}"/>`;
}

function rounded(markup: string): string {
  return `<g stroke-linecap="round" stroke-linejoin="round">${markup}</g>`;
}

/** Drawn flying to the right, then turned to its heading in degrees. */
function meteor(color: string, heading: number, scale: number): string {
  return `<g transform="rotate(${heading})scale(${scale})" fill="${color}">` +
    `<path d="M0-11-30-8-19-4-46 0-19 4-27 8 0 11" opacity=".45"/>` +
    stroke("M-7-5 1-9 8-4 8 5 0 9-8 4z", color, 5) + stroke("M3-3h0M-3 4h-1", "#4016", 6) + "</g>";
}

const SHIP = stroke("M-10 9v7M10 9v7", JET + "70", 3) + stroke("M-10-7V8H10V-7", JET, 5) +
  stroke("M0-4V3", HULL, 17) + stroke("M-2-2h4", VOID, 9) + stroke("M-2.5-3v2M2.5-3v2", AIR, 2.5);

/** Each actor's picture, resting place, path from there and start, timed so that all miss the ship. */
const ACTORS = [
  [meteor(FIRES[0], 59, 1.1), "30 34", "M-50-54 70 146", -1.2],
  [meteor(FIRES[1], 166, .7), "92 24", "M60-15-150 37", -2.2],
  [meteor(FIRES[3], -27, .55), "32 98", "M-60 30 130-65", -.6],
  [SHIP, "76 72", "M0 0Q30-16 4-34T-36-20 0 0", 0],
];

function actors(moving: boolean): string {
  const placed = ACTORS.map(([picture, at, path, begin]) => {
    const motion = `<animateMotion path="${path}" begin="${begin}s" dur="4s" ` +
      `repeatCount="indefinite"/>`;
    return `<g transform="translate(${at})">${picture}${moving ? motion : ""}</g>`;
  });
  return rounded(placed.join(""));
}

const NEBULA_BANDS = [84, 54, 24].map((width) => stroke("M-9 86 130 8", NEBULA + "2c", width));

export const poster: Poster = {
  scene: `<rect width="120" height="120" fill="${VOID}"/>` +
    rounded(NEBULA_BANDS.join("") + stroke("M14 64h0M60 14h0M108 56h0M52 62h0M9 12h0", AIR, 1.6)) +
    `<circle cx="100" cy="204" r="108" fill="${OCEAN}" stroke="${AIR}" stroke-width="1.5"/>`,
  moving: actors(true),
  still: actors(false),
};
