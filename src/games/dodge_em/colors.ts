/** The game's own colours, for the field, the poster and the players' corners. */

export const BROWN = "#b5733a";
export const BLUE = "#3d8bff";
export const ROAD = "#5a6375";
export const GRASS = "#7fd35b";

/** On the road, only a warning has this colour. */
export const DANGER = "#f5333f";
