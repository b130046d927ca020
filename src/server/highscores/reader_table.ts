/** Reads the rows of a highscores.txt whose header says which column is which. */

import { isNumber, readName, readScore, type Score, splitCells, unquote } from "./reader_cells.ts";
import { BadLine, type Line } from "./reader_lines.ts";
import { DATE, HEADING, NAME_COLUMN, SCORE_COLUMN } from "./reader_words.ts";

const SEPARATORS = [/\t/y, /[|│]/y, /;/y, /,/y, /:/y, / - /y, / {2,}/y];
const RANK = /^(?:rank|place|pos\.?|no\.?|#)$/i;

export interface Header {
  /** Left out where spaces part the columns. */
  readonly separator?: RegExp;
  /** Zero where the rows are better read without the header. */
  readonly columns: number;
  /** -1 where the rows have no names. */
  readonly name: number;
  readonly score: number;
}

/** The header that a line is, if it is one. Throws a `BadLine` if no one column is the score. */
export function readHeader(line: Line): Header | undefined {
  const text = line.text.replace(/^(?:#|\/\/) (?=\p{L})/u, "");
  const separator = SEPARATORS.find((mark) => splitCells(text, mark).filter(Boolean).length > 1);
  const cells = (separator ? splitCells(text, separator) : text.match(HEADING) ?? []).map(unquote);
  if (cells.some((cell) => /(?<!\p{L})\d/u.test(cell))) return undefined;
  const spaced = !separator || separator === SEPARATORS.at(-1);
  const headings = spaced ? cells.filter(Boolean) : cells;
  const name = headings.findIndex((cell) => NAME_COLUMN.test(cell));
  const scores = headings.flatMap((cell, at) => SCORE_COLUMN.test(cell) ? [at] : []);

  // `Name: Ann` and `Player One` have the look of a header too.
  const sure = separator !== undefined && !/:/.test(separator.source);
  if (scores.length === 0 && name >= 0 && sure) {
    throw new BadLine(line.number, "No column of the header is a score. Head one with Score.");
  }
  if (scores.length === 0 || headings.length < 2 || (name < 0 && !sure && headings.length > 3)) {
    return undefined;
  }
  if (scores.length > 1) {
    throw new BadLine(line.number, "More than one column of the header could be the score.");
  }
  if (name < 0 && !sure && !/^(rank|#|level|date|time)$/i.test(headings[scores[0] ? 0 : 1])) {
    return undefined;
  }
  // Such rows need no header, and a space may be one in a name.
  const plain = spaced &&
    headings.every((cell, at) => at === name || at === scores[0] || RANK.test(cell));
  const columns = plain ? 0 : headings.findLastIndex(Boolean) + 1;
  return { separator: spaced ? undefined : separator, columns, name, score: scores[0] };
}

/** Cells parted by wide gaps; failing that, each number and date, and the words between them. */
function spacedCells(text: string, columns: number): string[] {
  const wide = splitCells(text.trim(), /\s{2,}|\t/y);
  if (wide.length === columns) return wide;
  return text.replace(DATE, "\t-\t").replace(/(?<!\S)#?\d[\d.,)]*(?!\S)/g, "\t$&\t").split("\t")
    .map((cell) => cell.trim()).filter(Boolean);
}

/** The line's row; or nothing, if it is not in the header's style. Throws a `BadLine`. */
export function readTableRow(header: Header, line: Line): Score | undefined {
  const { separator, columns } = header;
  const cells = separator ? splitCells(line.text, separator) : spacedCells(line.text, columns);
  const filled = cells.findLastIndex(Boolean) + 1;
  const score = cells[header.score] ?? "";
  const fits = separator
    ? filled <= columns
    : filled === columns && !isNumber(cells[header.name] ?? "");
  if (fits && isNumber(score)) {
    // Under a heading that is not known, a lone column of words holds the names.
    const words = cells.filter((cell) => /\p{L}/u.test(cell.replace(DATE, "")));
    if (header.name < 0 && words.length > 0 && (words.length > 1 || columns > 3)) {
      throw new BadLine(line.number, "No column of the header is a name. Head one with Name.");
    }
    const name = (header.name < 0 ? words[0] : cells[header.name]) ?? "";
    return { name: readName(line, unquote(name)), score: readScore(line, score) };
  }
  if (separator && (columns > 2 ? cells.length > 2 && cells.some(isNumber) : /\D\d/.test(score))) {
    throw new BadLine(line.number, "The row does not fit the header's columns.");
  }
  return undefined;
}
