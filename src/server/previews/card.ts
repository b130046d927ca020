/** What a link preview shows. */

import type { Poster } from "../../engine/about.ts";

export const CARD_WIDTH = 1200;
export const CARD_HEIGHT = 630;

/** A board or a group has up to five rows, or none. A run has a headline and no rows. */
export interface Card {
  readonly poster: Poster;
  /** A small line above the title. */
  readonly kicker: string;
  readonly title: string;
  readonly rows: readonly { rank: number; name: string; score: string }[];
  /** Such as `784 points`. */
  readonly headline?: string;
  readonly footer: string;
}
