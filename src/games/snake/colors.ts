/** The colours of Snake's sunny island, for the field and the poster. */

/** The outline of whatever lies on the sand. */
export const INK = "#4a2c2a";
export const WHITE = "#ffffff";
export const LEAF = "#3fb950";

export const SAND = "#f3c77c";
export const SAND_TILE = "#edbb6b";
export const SEA = "#22b8cf";
export const DEEP_SEA = "#0a3442";

/** A colour, and the darker one of its edge. */
export type Shades = readonly [color: string, edge: string];

export const GREEN: Shades = ["#2dbe5f", "#11632f"];
export const BLUE: Shades = ["#3d8bfd", "#17408f"];
export const RED: Shades = ["#f5484d", "#8c1a28"];
export const MAGENTA: Shades = ["#e93fd3", "#7d1672"];
export const YELLOW: Shades = ["#ffe630", "#8a5a00"];

/** One for each pair. None is the colour of a food. */
export const PORTAL_COLORS = ["#8b5cf6", "#0fc9b6", "#ff7a1a"] as const;
