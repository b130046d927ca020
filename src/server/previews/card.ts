/** What a link preview shows. */

import type { Poster } from "../../engine/about.ts";
import type { Medal } from "../../engine/medals.ts";
import { say as common } from "../../engine/words.ts";
import { reader } from "../../words/reader.ts";
import { say } from "./words.ts";

export const CARD_WIDTH = 1200;
export const CARD_HEIGHT = 630;

/** A board or a group has up to five rows, or none. Any other page has a headline and no rows. */
export interface Card {
  /** The picture is drawn on a thread that knows nothing of the request, so these go with it. */
  readonly words?: CardWords;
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

/** The arcade's name, the medal's, and what stands in empty places and for a name with no font. */
export type CardWords = Readonly<
  Record<"arcade" | "medal" | "noScores" | "yourName" | "somePlayer" | "someGroup", string>
>;

export function cardWords({ medal }: Card): CardWords {
  const { arcadeName, language } = reader();
  return {
    arcade: arcadeName,
    medal: medal ? common.medal({ medal }).toLocaleUpperCase(language) : "",
    noScores: say.noScores(),
    yourName: say.yourName(),
    somePlayer: say.somePlayer(),
    someGroup: say.someGroup(),
  };
}
