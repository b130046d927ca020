/** Settles by the whole list what one line leaves open: ranks, pairs and doubtful numbers. */

import type { Entry } from "./reader_entry.ts";
import { readName, type Score } from "./reader_cells.ts";
import { BadLine, type Line, NEEDS_HEADER, NO_SCORE } from "./reader_lines.ts";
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
 * the whole list is ranked. Throws a `BadLine`.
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
    throw new BadLine(found[0].line.number, "The rows have ranks, but no scores.");
  }
  if (ranked && found.every(({ line }) => /^\s*"?\d+[, ]\d{3}"?\s*$/.test(line.text))) {
    if (found.length < lines.length) return [...lines];
    throw new BadLine(found[0].line.number, "This may be a rank and a score, or one number.");
  }
  const scored = found.filter((head) => head.scored).length > found.length / 2;
  return lines.map((line, at) => {
    const head = heads[at];
    const strip = head && ((ranked && scored) || (head.marked && !isLiteral(line)));
    return strip ? { ...line, text: head.rest } : line;
  });
}

/** A reading that gives this many times the file's best score is not believed. */
const IMPLAUSIBLE_RATIO = 10;

const isName = ({ score }: Entry): boolean => score === undefined;
const isScore = ({ name, score }: Entry): boolean => name === null && score !== undefined;

/** Joins names and scores that stand on alternate lines, in either order. */
function pair(entries: readonly Entry[]): readonly Entry[] {
  const first = entries.find((entry) => isName(entry) || isScore(entry));
  if (!first || !entries.some(isName)) return entries;
  const [opens, closes] = isName(first) ? [isName, isScore] : [isScore, isName];
  const paired: Entry[] = [];
  for (let at = 0; at < entries.length; at++) {
    const [entry, next] = [entries[at], entries[at + 1]];
    if (opens(entry) && next && closes(next)) {
      paired.push({ ...entry, name: entry.name ?? next.name, score: entry.score ?? next.score });
      at++;
    } else if (isName(entry)) {
      throw new BadLine(entry.line.number, entry.numbered ? NEEDS_HEADER : NO_SCORE);
    } else if (isScore(entry) && entry.score !== 0) {
      throw new BadLine(entry.line.number, "It is not clear whose score this is.");
    } else paired.push(entry);
  }
  return paired;
}

/** On alternate lines, `Agent 47` is a name, though alone it would be a row. */
function restoreNames(entries: readonly Entry[]): readonly Entry[] {
  const side = isScore(entries[0]) ? 1 : 0;
  if (entries.length % 2 === 1) return entries;
  if (!entries.every((entry, at) => isScore(entry) === (at % 2 !== side))) return entries;
  if (!entries.some(isName)) {
    const open = (entry: Entry): boolean => isScore(entry) || /^[^\t,;:=|]+$/.test(entry.line.text);
    if (!entries.every(open)) return entries;
    throw new BadLine(entries[side].line.number, "This may be a name, or a name and a score.");
  }
  return entries.map((entry) =>
    isName(entry) || isScore(entry)
      ? entry
      : { line: entry.line, name: readName(entry.line, entry.line.text) }
  );
}

/** Some programs begin with the number of rows. */
function dropCount(entries: readonly Entry[]): readonly Entry[] {
  const [first, ...rest] = entries;
  const scored = rest.filter((entry) => !isName(entry));
  if (!isScore(first) || first.line.text.includes("\t")) return entries;
  if (first.score !== scored.length || scored.length < 2) return entries;
  if (!rest.every(isScore)) return rest;
  throw new BadLine(first.line.number, "This may be a score, or the number of scores below it.");
}

/** Picks the one reading of each doubtful line that the rest of the list bears out. */
function settle(entries: readonly Entry[]): Score[] {
  const sure = entries.flatMap(({ rivals, score = 0 }) => rivals?.length ? [] : [score]);
  const best = sure.reduce((a, b) => Math.max(a, b), 0);
  const way = Math.sign(sure[sure.length - 1] - sure[0]);
  const sorted = way !== 0 && sure.every((score, at) => !at || (score - sure[at - 1]) * way >= 0);
  let passed = 0;
  return entries.map(({ line, name, score = 0, rivals }) => {
    if (!rivals?.length) {
      passed++;
      return { name, score };
    }
    const fits = (score: number): boolean =>
      sorted && !((score - sure[passed - 1]) * way < 0) && !((sure[passed] - score) * way < 0);
    let readings = [
      { score, row: { name, score } },
      ...rivals.filter((rival) => rival.score <= Math.max(best, score) * IMPLAUSIBLE_RATIO),
    ];
    if (readings.length > 1) readings = readings.filter(({ score }) => fits(score));
    if (readings.length === 1 && readings[0].row) return readings[0].row;
    throw new BadLine(
      line.number,
      "More than one number could be the score. Put a tab before it.",
    );
  });
}

/** With no plain score beside it, `1.250` may be seconds, and `1 250` or `Al 1,250` two cells. */
function checkGroups(entries: readonly Entry[]): void {
  const scored = entries.filter(({ score }) => score);
  const doubtful = ({ line, score }: Entry): boolean =>
    line.text.replace(/^.*\t\d+$/, "").match(
      /\d+\.\d{3}\b|^\d+ \d{3}$|(?<=[\p{L}\d] )\d+,\d{3}\b/gu,
    )?.some((text) => Number(text.replace(/\D/, "")) === score) ?? false;
  if (scored.length > 0 && scored.every(doubtful)) {
    throw new BadLine(
      scored[0].line.number,
      "The mark in the number may not be one of thousands.",
    );
  }
}

/** Throws a `BadLine`. */
export function readList(all: readonly Entry[]): Score[] {
  if (all.length === 0) return [];
  checkGroups(all);
  const entries = pair(restoreNames(dropCount(all)));
  const numbered = entries.filter((entry) => entry.numbered);
  if (numbered.length > entries.length / 2) {
    throw new BadLine(numbered[0].line.number, NEEDS_HEADER);
  }
  const counts = entries.every((entry, at) =>
    isScore(entry) && (at % 2 || entry.score === at / 2 + 1)
  );
  if (entries.length >= 4 && counts && !entries[0].line.text.includes("\t")) {
    throw new BadLine(entries[0].line.number, "Every other line may be a rank, not a score.");
  }
  return settle(entries);
}
