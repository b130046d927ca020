/** Reads highscores.txt as people and other programs write it, and writes it in its own form. */

import { isNumber, isQuoted, readName, readScore, type Score, unquote } from "./reader_cells.ts";
import { readJson } from "./reader_json.ts";
import { BadLine, type Line, readText, splitLines } from "./reader_lines.ts";
import { readList } from "./reader_list.ts";
import { type Header, readHeader, readTableRow } from "./reader_table.ts";
import * as words from "./reader_words.ts";

export type { Score };
export { MAX_FILE_BYTES } from "./reader_lines.ts";

export type Reading = { rows: Score[] } | { refused: { line: number; reason: string } };

/** `name<TAB>score`. Here the name is taken to the letter, whatever it looks like. */
const OWN_FORM = /^([^\t]*)\t(\d+)$/;
const COMMENT = /^\s*(?:#(?! ?\d)(?![^\s#]+[ ,;:]+\d+$)|\/\/|sep=.$)/;
/** A ruled line, or a spreadsheet's empty row. */
const RULE = /^[\s\-=_*~`+|:;,."#()[\]{}–—\u2500-\u257f]*$/;

/** A title, as long as no number in it could be a score. */
function isTitle({ text }: Line): boolean {
  const rest = text.replace(words.STAMP, "").replace(words.TITLE_NUMBER, "");
  return !/\p{N}/u.test(rest) &&
    (words.TITLE.test(text) || words.NAME_COLUMN.test(rest.trim()) || RULE.test(rest));
}

/** Whether the names of lines in the own form are names, and not ranks, dates, labels or figures. */
function holdsNames(lines: readonly Line[]): boolean {
  const cells = lines.filter(({ text }) => OWN_FORM.test(text)).map(({ text }) => text.split("\t"));
  const names = cells.map(([name]) => name.trim());
  if (names.some(isQuoted)) return true;
  if (lines.length > 1 && names.every(isNumber)) {
    const [left, right] = [0, 1].map((column) => cells.map((row) => Number(row[column])));
    const falls = (column: number[]): boolean => column.every((n, at) => !(n > column[at - 1]));
    return cells.length === lines.length && !left.every((n, at) => n === at + 1) && falls(right) &&
      (new Set(left).size === 1 || !falls(left));
  }
  const marked = /\S ?[:=,;]$|\S -$|\.{3}$|^(?:#\d+|\d+[.)]) /;
  return !names.every((name) => marked.test(name) || name.search(words.DATE) >= 0);
}

function readOwnForm(line: Line): Score {
  const [name, score] = line.text.split("\t");
  const text = name.startsWith('"') ? unquote(name) : name;
  return { name: readName(line, text), score: readScore(line, score) };
}

/** Reads the own form and the rows under a header, drops what is no row, and reads the rest loosely. */
function readLines(lines: readonly Line[]): Score[] {
  const literal = holdsNames(lines);
  const found = new Map<Line, Score>();
  let body: Line[] = [];
  let header: Header | undefined;
  for (const line of lines) {
    const { text } = line;
    const own = OWN_FORM.test(text);
    const heading = own ? undefined : readHeader(line);
    if (heading && !header) {
      body = body.filter(({ text }) => /\d/.test(text.replace(words.STAMP, "")));
    }
    header = heading ?? header;
    if (heading) continue;
    const aside = !own && (RULE.test(text) || COMMENT.test(text));
    const row = header && (!aside || header.separator) && readTableRow(header, line) ||
      (own && literal && readOwnForm(line));
    if (row) found.set(line, row);
    else if (aside) continue;
    else if (!/\d/.test(text) && words.OTHER_MEASURE.test(text) && !words.SCORE_WORD.test(text)) {
      throw new BadLine(line.number, "The list is of times or tries, not of points.");
    } else if (!own && isTitle(line)) continue;
    body.push(line);
  }
  return readList(body, found);
}

/** The rows without a spreadsheet's total or average of the others. */
function dropSummaries(rows: Score[]): Score[] {
  const named = ({ name }: Score): boolean => words.SUMMARY.test(name ?? "");
  const others = rows.filter((row) => !named(row));
  const sum = others.reduce((sum, { score }) => sum + score, 0);
  return rows.filter((row) =>
    !(named(row) && (row.score === sum || Math.abs(row.score - sum / others.length) < 1))
  );
}

function readRows(bytes: Uint8Array): Score[] {
  const text = readText(bytes);
  const listed = readJson(text);
  if (listed) return listed;
  const lines = splitLines(text);
  const quoted = lines.every(({ text }) => /^(".*")?\t\d+$/.test(text));
  return quoted ? readLines(lines) : dropSummaries(readLines(lines));
}

/** Every row above zero, best first; or the line at which a careful reader could not go on. */
export function readHighscores(bytes: Uint8Array): Reading {
  try {
    const rows = readRows(bytes).filter(({ score }) => score > 0);
    return { rows: rows.sort((a, b) => b.score - a.score) };
  } catch (error) {
    if (!(error instanceof BadLine)) throw error;
    return { refused: { line: error.line, reason: error.message } };
  }
}

/**
 * `name<TAB>score` lines for rows that come best first. Names are quoted, as a spreadsheet would
 * quote them, only where they would otherwise read back as something else: as ranks, say.
 */
export function writeHighscores(rows: readonly Readonly<Score>[]): string {
  const write = (quotes: (name: string) => boolean): string =>
    rows.map(({ name, score }) => {
      const cell = name !== null && quotes(name) ? `"${name.replaceAll('"', '""')}"` : name ?? "";
      return `${cell}\t${score}\n`;
    }).join("");
  const plain = write((name) => name[0] === "\ufeff" || (name[0] === '"' && isQuoted(name)));
  const back = readHighscores(new TextEncoder().encode(plain));
  const scored = rows.filter(({ score }) => score > 0);
  const same = "rows" in back && back.rows.length === scored.length &&
    back.rows.every(({ name, score }, at) =>
      name === scored[at].name && score === scored[at].score
    );
  return same ? plain : write(() => true);
}
