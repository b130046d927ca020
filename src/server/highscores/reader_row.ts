/** Lists the ways to read one line that no header explains. */

import { isNumber, isQuoted, unquote } from "./reader_cells.ts";
import { DATE, LABEL, NUMBERED_NAME, OTHER_FIGURE } from "./reader_words.ts";

/** One way to read a line. */
export interface Way {
  readonly name: string;
  readonly score: string;
  /** The order of the two, and what parts them. */
  readonly style: string;
}

export const ALONE = "alone";
const MAX_NAME_WORDS = 5;

/** A minus before a number, and a full stop in one, part nothing. */
const SEPARATOR =
  /\s*(?:=>|-+>|[,;:=|│，、；：→–—…]|[-._*]{2,}|[-/~*·•](?=\s))[\s,;:=|]*|(?<=[^\s,;:=|])(?<!\de)-(?=\S)|\s+/gi;
/** What a separator, a bullet or a bracket leaves at either end of a line. */
const EDGES = /^(?:[\s,;:=|]|[-–—*•·>](?=\s))+|(?<![\s,;:=|])[\s,;:=|]+$/g;

/** The numbers that stand by themselves in a text, but for one such as that of `Player 2`. */
export function numbersIn(text: string): string[] {
  return text.replace(NUMBERED_NAME, "").match(/(?<![^\s,;:=|])\d[\d.]*(?![^\s,;:=|])/g) ?? [];
}

/** The line with a tab for each label, date and figure that is named as something else. */
export function pare(text: string): string {
  return text.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .replace(/\s{3,}/g, (gap) => gap.includes("\t") ? "\t" : "  ")
    .replace(DATE, "\t").replace(OTHER_FIGURE, "\t").replace(LABEL, "\t")
    .replace(/[([]\s*([\d,.]*)\s*[)\]]|(?<![^\s,;|])"\t"/g, "\t$1\t").replace(EDGES, "");
}

/** Whether the text could be one name, beside that separator. */
function isName(text: string, mark: string): boolean {
  if (isQuoted(text)) return true;
  if (
    /[\t|;]|^[,:=]|[,:=]$|[:=]\d+$|\.{3}.|\s-$/.test(text) ||
    text.split(/\s+/).length > MAX_NAME_WORDS
  ) {
    return false;
  }
  return mark === " " ? !/[:=]|,\S|\s\s/.test(text) : !text.includes(mark === "-" ? " - " : mark);
}

/** Takes a pared line. */
export function waysToRead(text: string): Way[] {
  const ways: Way[] = isNumber(text) ? [{ name: "", score: text, style: ALONE }] : [];
  for (const { 0: gap, index } of text.matchAll(SEPARATOR)) {
    const sides = [text.slice(0, index), text.slice(index + gap.length)];
    const mark = gap.trim().slice(0, gap.includes("..") ? 2 : 1) || (gap === " " ? " " : "\t");
    for (const [at, score] of sides.entries()) {
      const name = sides[1 - at];
      if (!name || !isNumber(score) || !isName(name, mark)) continue;
      if (gap === "," && !isQuoted(score) && score.includes(",")) continue;
      const style = at === 0 ? `score${mark}name` : `name${mark}score`;
      ways.push({ name: unquote(name), score, style });
      // In `Al 200 3` the score may be 200, and 3 something else.
      const others = mark === " " && !isQuoted(name) && !isNumber(name) ? numbersIn(name) : [];
      ways.push(...others.map((score) => ({ name: "", score, style })));
    }
  }
  return ways;
}
