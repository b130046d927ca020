/** What a link preview shows. */

import type { Poster } from "../../engine/about.ts";
import type { Medal } from "../../engine/medals.ts";

export const CARD_WIDTH = 1200;
export const CARD_HEIGHT = 630;

/** A board or a group has up to five rows, or none. Any other page has a headline and no rows. */
export interface Card {
  /** The name beside the logo, where it is not the product's. */
  readonly arcade?: string;
  readonly poster: Poster;
  /** A small line above the title. */
  readonly kicker: string;
  readonly title: string;
  readonly rows: readonly { rank: number; name: string; score: string; medal?: Medal | null }[];
  /** Such as `784 points`. */
  readonly headline?: string;
  /** What the headline has earned. */
  readonly medal?: Medal | null;
  /** The words on the button under the headline. */
  readonly button?: string;
  readonly footer: string;
}
