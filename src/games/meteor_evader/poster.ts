/** The home screen's picture: a small ship slips between three meteors. */

import type { Poster } from "../../engine/about.ts";
import { palette } from "../../engine/palette.ts";

/** Everything is drawn in round-ended strokes, which take the fewest bytes. */
function stroke(path: string, color: string, width: number): string {
  return `<path d="${path}" stroke="${color}" stroke-width="${width}"/>`;
}

function meteor(color: string, tail: string, size: number): string {
  return stroke(`M0 0 ${tail}`, color + "40", size + 2) + stroke("M-3-3h6v6h-6z", color, size) +
    stroke("M3-3h0M-3 3h0", "#0004", size / 3);
}

const SHIP = stroke("M-9-7V8M9-7V8", palette.sky, 7) + stroke("M0-3V3", palette.paper, 18) +
  stroke("M-2-2h4", palette.night, 10) + stroke("M-3-3v2M3-3v2", palette.sky, 3);

/** Each actor's picture, resting place, path from there and start, timed so that all miss the ship. */
const ACTORS = [
  [meteor(palette.coral, "-15-25", 18), "30 34", "M-50-54 70 146", -1.2],
  [meteor(palette.sun, "24-6", 12), "92 24", "M60-15-150 37", -2.2],
  [meteor(palette.orchid, "-20 10", 9), "32 98", "M-60 30 130-65", -.6],
  [SHIP, "76 72", "M0 0Q30-16 4-34T-36-20 0 0", 0],
];

function cast(moving: boolean): string {
  const actors = ACTORS.map(([picture, at, path, begin]) => {
    const motion = `<animateMotion path="${path}" begin="${begin}s" dur="4s" ` +
      `repeatCount="indefinite"/>`;
    return `<g transform="translate(${at})">${picture}${moving ? motion : ""}</g>`;
  });
  return `<g stroke-linecap="round" stroke-linejoin="round">${actors.join("")}</g>`;
}

export const poster: Poster = {
  scene: `<rect width="120" height="120" fill="${palette.field}"/>` +
    `<path d="M14 64h0M60 14h0M108 56h0M104 104h0M60 108h0" stroke="${palette.mist}" ` +
    `stroke-width="2" stroke-linecap="round"/>`,
  moving: cast(true),
  still: cast(false),
};
