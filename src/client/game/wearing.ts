/** Which looks a player has earned, and their pictures. A first move needs neither. */

export { decorate } from "../../stage/looks.ts";
export { lookChoice, wornBy } from "../data/looks.ts";
