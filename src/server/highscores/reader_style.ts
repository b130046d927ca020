/** Finds how most of a file's rows are written, which settles a row that could go either way. */

import { isNumber } from "./reader_cells.ts";
import type { Line } from "./reader_lines.ts";
import { NUMBERED_NAME } from "./reader_words.ts";

export interface Style {
  readonly commas: boolean;
  readonly scoreFirst: boolean;
  /** Most lines are a name and then a score, so in `123:50` the name is 123. */
  readonly nameFirst: boolean;
  /** Some scores stand alone, so `Player 2` may be the name on the next line. */
  readonly loneScores: boolean;
}

export function findStyle(lines: readonly Line[]): Style {
  const texts = lines.map(({ text }) => text.replace(NUMBERED_NAME, "x").trim());
  const count = (pattern: RegExp): number => texts.filter((text) => pattern.test(text)).length;
  return {
    commas: count(/(?:\p{L}\d+|[^\s\d]),"?\d|^\d+,"?[^\s\d]/u) > 0 &&
      count(/,/) >= texts.length / 2,
    scoreFirst: count(/^\d[\d,.]*\s/) > count(/\s[\d,.]*\d$/),
    nameFirst: count(/^\p{L}.*[^\p{L}\d]\d+$/u) > texts.length / 2,
    loneScores: texts.some((text) => isNumber(text.replace(/^\p{L}+ ?[:=]/u, ""))),
  };
}
