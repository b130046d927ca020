/** The stage plays music through the mixer. */

export { musicOf } from "./mixer.ts";
