/** Finds the name and the score on one line that no header explains. */

import {
  isNumber,
  isQuoted,
  readName,
  readScore,
  type Score,
  splitCells,
  unquote,
} from "./reader_cells.ts";
import { BadLine, type Line, NEEDS_HEADER } from "./reader_lines.ts";
import { DATE, LABEL, NUMBERED_NAME, OTHER_FIGURE, SCORE_WORD } from "./reader_words.ts";

/** Another way to read a line. A null is a score that leaves no sensible name. */
type Rival = { readonly score: number; readonly row: Score | null };

/** What a line holds. With no score it is a name alone, or a title. */
export interface Entry {
  readonly line: Line;
  readonly name: string | null;
  readonly score?: number;
  readonly rivals?: readonly Rival[];
  /** The name holds a number that might be a column of its own. */
  readonly numbered?: boolean;
}

/** Stands where a label, a date or a bracket was taken out, and parts cells as a tab does. */
const CUT = "\t";
const MAX_NAME_WORDS = 5;

const COMMA = /[,，、]/y;
/** Not the one in `1,250`. */
const LISTING_COMMA = /[，、]|(?<!(?:^|[^\p{L}\d])[1-9]\d{0,2}(?:,\d{3})*),|,(?!\d{3}(?!\d))/uy;
const STRONG = [/\t/y, /[|│]/y, /[;；]/y];
const WEAK = [/=>|-+>|→|[:=：]/y, / [-–—/~*·•]+ |[-–—] |[–—…]|[-._*]{2,}/y, /\s{2,}/y];
/** Separators, bullets and leaders at either end. No text matches in two ways, which is slow. */
const EDGES =
  /^(?:[\s,;:=|]|[-–—*•·>]+(?!\S)|\.{2,}(?!\.))+|(?<![\s,;:=|])(?:[\s,;:=|]|(?<!\S)[-–—>]+|(?<!\.)\.{2,}(?!\.))+$/g;
const LONE_NUMBER = /(?<![^\s,;:=|])\d+(?:\.\d{3})?(?![^\s,;:=|])/g;

/** How most rows are written, which settles a row that could go either way. */
interface Style {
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

/** The line without labels, dates, brackets and figures that are named as something else. */
function pare(text: string): string {
  return text.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .replace(/\s{3,}/g, (gap) => gap.includes("\t") ? "\t" : "  ")
    .replace(DATE, CUT).replace(OTHER_FIGURE, CUT).replace(LABEL, CUT)
    .replace(/[(\[]\s*([\d,.]*)\s*[)\]]|(?<![^\s,;|])"\t"/g, `${CUT}$1${CUT}`)
    .replace(/^[\s(\[{]*[(\[{](?=\s*(?:["'\d]|$)|\t|[^)\]}]*\d[)\]},\s]*$)/, "")
    .replace(/(?<=^|["'\d\s])[)\]}][)\]},\s]*$/, "");
}

function filledCells(text: string, separator: RegExp): string[] {
  const cells = splitCells(text, separator).map((cell) => cell.replace(EDGES, ""));
  return cells.filter((cell) => unquote(cell) !== "");
}

/** A program's string may hold escapes, such as `\u00eb`. */
function nameIn(cell: string): string {
  return !isQuoted(cell) ? cell : unquote(cell).replace(
    /\\u([\da-f]{4})/gi,
    (_, code) => String.fromCharCode(parseInt(code, 16)),
  ).toWellFormed().replace(/\p{Cc}|[\u2028\u2029]/gu, " ");
}

function loneNumbers(name: string): string[] {
  return isQuoted(name) ? [] : name.replace(NUMBERED_NAME, "").match(LONE_NUMBER) ?? [];
}

function entry(line: Line, name: string, score: string): Entry {
  const bare = isQuoted(name) ? "" : name;
  const words = bare.split(/\s+/).length;
  if (/[,;:=|]\s*\d|\d[,;:=|]/.test(bare)) throw new BadLine(line.number, NEEDS_HEADER);
  if (words > MAX_NAME_WORDS || (words > 2 && SCORE_WORD.test(bare))) {
    throw new BadLine(line.number, "The line is a sentence, not a name and a score.");
  }
  return {
    line,
    name: readName(line, nameIn(name)),
    score: readScore(line, score),
    numbered: loneNumbers(name).length > 0,
  };
}

/** In `Agent 47 300` the score may be 300, 47 or 47,300. */
function spacedEntry(line: Line, name: string, score: string, scoreFirst: boolean): Entry {
  const plain = entry(line, name, score);
  if (!plain.numbered) return plain;
  const rivals: Rival[] = loneNumbers(name).map((text) => Number(text.replace(".", "")))
    .filter((number) => number > readScore(line, score)).map((score) => ({ score, row: null }));
  const grouped = scoreFirst
    ? /^(?<score>[1-9]\d? \d{3}) (?<name>.+)$/.exec(`${score} ${name}`)
    : /^(?<name>.+) (?<score>[1-9]\d? \d{3})$/.exec(`${name} ${score}`);
  if (grouped?.groups) {
    const { name } = entry(line, grouped.groups.name, score);
    const row = { name, score: readScore(line, grouped.groups.score) };
    rivals.push({ score: row.score, row });
  }
  return { ...plain, rivals };
}

/** Throws a `BadLine`. */
export function readEntry(line: Line, style: Style): Entry {
  const text = pare(line.text);
  const bare = text.replace(EDGES, "");
  const figures = style.nameFirst && /^(\d+)(?: *[,;:=|] *| +)(\d+)$/.exec(line.text.trim());
  if (figures) {
    const row = isNumber(bare) && /\D\d{3}$/.test(bare) &&
      { name: null, score: readScore(line, bare) };
    const rivals = row ? [{ score: row.score, row }] : [];
    return { ...entry(line, figures[1], figures[2]), rivals };
  }
  if (isNumber(bare) && !/^\d{3}[, ]\d{3}$/.test(bare)) return entry(line, "", bare);

  for (const separator of [...STRONG, style.commas ? COMMA : LISTING_COMMA, ...WEAK]) {
    const cells = filledCells(text, separator);
    const [scores, names] = [cells.filter(isNumber), cells.filter((cell) => !isNumber(cell))];
    if (cells.length < 2 || scores.length === 0) continue;
    if (cells.length === 2 && scores.length === 2 && isQuoted(cells[0]) && !isQuoted(cells[1])) {
      return entry(line, cells[0], cells[1]);
    }
    if (scores.length > 1 || names.length > 1) throw new BadLine(line.number, NEEDS_HEADER);
    return entry(line, names[0], scores[0]);
  }

  // Spaces part only a line that nothing stronger parts.
  const words = (style.commas ? /[\t|;,]/ : /[\t|;]/).test(bare)
    ? [bare]
    : splitCells(bare, /\s+/y);
  const [first, last] = [words[0], words[words.length - 1]];
  const named = style.loneScores ? bare.replace(NUMBERED_NAME, "x") : bare;
  if (words.length > 1 && words.every(isNumber)) throw new BadLine(line.number, NEEDS_HEADER);
  const leads = style.scoreFirst && isNumber(first);
  if (words.length > 1 && isNumber(last) && named.endsWith(last) && !leads) {
    return spacedEntry(line, bare.slice(0, -last.length).replace(EDGES, ""), last, false);
  }
  if (words.length > 1 && isNumber(first)) {
    return spacedEntry(line, bare.slice(first.length).replace(EDGES, ""), first, true);
  }
  const glued = /^(?<name>\D*\p{L}\d*)[-.#](?<score>\d+)$|^(?<score>\d+)[-#](?<name>\p{L}\D*)$/u
    .exec(bare)?.groups;
  if (glued) return entry(line, glued.name, glued.score);
  return { line, name: readName(line, nameIn(bare)), numbered: loneNumbers(bare).length > 0 };
}

/** The parts of a line that holds a whole list, such as `Ann:50,Bo:40` or `50 40 30`. */
export function unfold(line: Line): Line[] | undefined {
  const parts = filledCells(pare(line.text), /[\t,;:=|/*()[\]{}]| - |(?<=\d) | (?=\d)/y);
  const scores = parts.filter(isNumber).map((part) => Number(unquote(part)));
  const falling = scores.every((score, at) => at === 0 || score <= scores[at - 1]);
  const listed = scores.length === parts.length
    ? scores.length >= (falling ? 3 : 5)
    : parts.length >= 4 && scores.length * 2 === parts.length &&
      parts.every((part, at) => at === 0 || isNumber(part) !== isNumber(parts[at - 1]));
  const grouped = /\d,\d{3}\b/.test(line.text) && /\d(?:, |[ ;|\t])\d| \d+,\d{3}/.test(line.text);
  const ranked = /^#?\d+[.)]?$/.test(parts[0]) && !isNumber(parts[0]);
  return listed && !grouped && !ranked ? parts.map((text) => ({ ...line, text })) : undefined;
}
