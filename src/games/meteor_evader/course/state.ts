/** All that a try of a course holds, and what it reports. */

import type { CourseState } from "../../../engine/course/rules.ts";
import type { Point } from "../rules/field.ts";
import type { Flight } from "../rules/state.ts";
import type { Hazard } from "./hazards.ts";
import type { Layout, Star, Well } from "./layout.ts";

export interface State extends CourseState, Flight {
  readonly layout: Layout;
  /** Those still to collect. */
  stars: readonly Star[];
  /** Whether anything is within a near miss of the ship. */
  close: boolean;
  /** What ended the try. */
  hit: Hazard | null;
}

/** `ship` is the ship's centre. */
export type Event =
  /** `taken` counts this one too. `lit` are the stars that begin to shine because of it. */
  | {
    readonly kind: "star";
    readonly star: Star;
    readonly taken: number;
    readonly lit: readonly Star[];
  }
  | { readonly kind: "gates"; readonly beat: number }
  | { readonly kind: "launch"; readonly from: readonly Point[] }
  | { readonly kind: "well"; readonly well: Well }
  | { readonly kind: "near-miss" | "crash"; readonly ship: Point; readonly hazard: Hazard }
  | { readonly kind: "cleared"; readonly ship: Point };
