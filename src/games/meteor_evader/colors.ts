/** The game's own colours, for the field and the poster. The sky is cold and the meteors are hot. */

export const VOID = "#02121a";
export const NEBULA = "#0d8a8c";
export const OCEAN = "#0b5f8f";
export const AIR = "#7ff0ff";

/** White and this blue are the ship's, so no meteor wears them. */
export const JET = "#3cc8ff";
export const HULL = "#ffffff";

/** By a meteor's `color`. */
export const FIRES = ["#ff5647", "#ffd23c", "#a8ec3c", "#ff6fd8", "#ff9330"] as const;
