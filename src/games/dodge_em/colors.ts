/** The game's own colours, for the field, the poster and the players' corners. */

export const BROWN = "#b5733a";
export const BLUE = "#3d8bff";
export const ROAD = "#2c2957";
