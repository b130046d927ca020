/** Takes the ranks off the front of the lines of a highscores.txt. */

import { type Line, Refusal } from "./reader_lines.ts";
import { DATE } from "./reader_words.ts";

/** `1.`, `1)`, `(1)`, `#1`, `No. 1` or `1st`: a rank wherever it stands. */
const MARKED =
  /^\s*(?:(?:#|no\.|rank) ?(\d+)\b[.)]?|[(\[]?(\d+)(?:\.(?![\d.])|[)\]]|º|(?:st|nd|rd|th)\b(?: place)?))/i;
/** A rank only if the numbers of the other lines count along with it. */
const BARE = /^[\s|]*"?(\d+)"?(?=[\s,;:|=-]|\.\.)(?!,\d{3}"?[^\d,])/;
const GAP = /^(?:[\s,;:|=]|\.\.+|[-–—](?!\d))*(?:-(?=\d+$))?/;

/** Whether these are the places of a list, in any order, with ties or a few rows taken out. */
function isRanking(ranks: readonly number[]): boolean {
  const sorted = ranks.toSorted((a, b) => a - b);
  return sorted[0] <= 1 && new Set(ranks).size > ranks.length / 2 &&
    sorted.every((rank, at) => rank <= at + 3);
}

/**
 * The lines without their ranks. A line that `isLiteral` keeps what only looks like a rank, unless
 * the whole list is ranked. Throws a `Refusal`.
 */
export function stripRanks(lines: readonly Line[], isLiteral: (line: Line) => boolean): Line[] {
  const heads = lines.map((line) => {
    if (line.text.trimStart().search(DATE) === 0) return undefined;
    if (line.text.startsWith('"') && isLiteral(line)) return undefined;
    const marked = MARKED.exec(line.text);
    const match = marked ?? BARE.exec(line.text);
    if (!match) return undefined;
    const rest = line.text.slice(match[0].length).replace(GAP, "");
    const scored = /(?<![\p{L}\d])\d/u.test(rest.replace(DATE, ""));
    return { line, rank: Number(match[1] ?? match[2]), marked: marked !== null, rest, scored };
  });
  const found = heads.filter((head) => head !== undefined).filter(({ rest }) => rest !== "");
  const ranked = found.length > lines.length / 2 && isRanking(found.map(({ rank }) => rank)) &&
    (found.length > 1 || found[0].marked || !isLiteral(found[0].line));

  if (
    ranked && found.length > 1 && found.every(({ scored, rank }, at) => !scored && rank === at + 1)
  ) {
    throw new Refusal(found[0].line.number, "The rows have ranks, but no scores.");
  }
  if (ranked && found.every(({ line }) => /^\s*"?\d+[, ]\d{3}"?\s*$/.test(line.text))) {
    if (found.length < lines.length) return [...lines];
    throw new Refusal(found[0].line.number, "This may be a rank and a score, or one number.");
  }
  const scored = found.filter((head) => head.scored).length > found.length / 2;
  return lines.map((line, at) => {
    const head = heads[at];
    const strip = head && ((ranked && scored) || (head.marked && !isLiteral(line)));
    return strip ? { ...line, text: head.rest } : line;
  });
}
