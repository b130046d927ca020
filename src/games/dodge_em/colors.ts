/** The cars' colours, for the field, the poster and the players' corners. */

export const BROWN = "#b5733a";
export const BLUE = "#3d8bff";
