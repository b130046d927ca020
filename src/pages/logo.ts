/** Swerve's mark: a road that swerves round an obstacle. SVG markup in a 64 by 64 box. */

import { palette } from "../engine/palette.ts";

const ROAD = "M46 14H27a9 9 0 0 0 0 18h10a9 9 0 0 1 0 18H18";

export const LOGO = `<g fill="none" stroke-linecap="round">` +
  `<path d="${ROAD}" stroke="#c98a12" stroke-width="12" transform="translate(0 2.5)"/>` +
  `<path d="${ROAD}" stroke="${palette.sun}" stroke-width="12"/>` +
  `<path d="${ROAD}" stroke="${palette.night}" stroke-width="2" stroke-dasharray="3 5.4"/></g>` +
  `<circle cx="53" cy="27" r="4" fill="${palette.coral}"/>` +
  `<circle cx="11" cy="38" r="4" fill="${palette.mint}"/>`;
