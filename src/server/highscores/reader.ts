/** Reads highscores.txt as people and other programs write it, and writes it in its own form. */

import { type Entry, findStyle, readEntry, unfold } from "./reader_entry.ts";
import { isNumber, isQuoted, readName, readScore, type Score, unquote } from "./reader_cells.ts";
import { BadLine, type Line, NO_SCORE, readLines } from "./reader_lines.ts";
import { readList, stripRanks } from "./reader_list.ts";
import { type Header, readHeader, readTableRow } from "./reader_table.ts";
import * as words from "./reader_words.ts";

export type { Score };
export { MAX_FILE_BYTES } from "./reader_lines.ts";

export type Reading = { rows: Score[] } | { refused: { line: number; reason: string } };

/** `name<TAB>score`. Here the name is taken to the letter, whatever it looks like. */
const OWN_FORM = /^([^\t]*)\t(\d+)$/;
const COMMENT = /^\s*(?:#(?! ?\d)(?![^\s#]+[ ,;:]+\d+$)|\/\/|sep=.$)/;
const WORDS_AND_NUMBER = /^ *\p{L}[\p{L} ]* \d{1,4} *$/u;
/** A ruled line, or a spreadsheet's empty row. */
const RULE = /^[\s\-=_*~`+|:;,."#()[\]{}–—\u2500-\u257f]*$/;
/** A number, an open quote, or a cell where a score is missing. */
const BROKEN_ROW = /\p{N}|^[^"]*"[^"]*$|[,;\t] *(?:n\/a|nan|null|inf\w*|#.*)?$/iu;

function isOwnForm({ text }: Line): boolean {
  return OWN_FORM.test(text);
}

/** A title, as long as no number in it could be a score. */
function isTitle(line: Line): boolean {
  const rest = line.text.replace(words.STAMP, "").replace(words.TITLE_NUMBER, "");
  return !isOwnForm(line) && !/\p{N}/u.test(rest) &&
    (words.TITLE.test(line.text) || words.NAME_COLUMN.test(rest.trim()) || RULE.test(rest));
}

/** The lines that hold rows, each with the header above it. */
function findBody(lines: readonly Line[]): Map<Line, Header | undefined> {
  const body = new Map<Line, Header | undefined>();
  let header: Header | undefined;
  for (const line of lines) {
    const { text } = line;
    const plain = isOwnForm(line);
    const found = plain ? undefined : readHeader(line);
    if (found && !header) {
      for (const above of body.keys()) {
        if (!isOwnForm(above) && !/\d/.test(above.text.replace(words.STAMP, ""))) {
          body.delete(above);
        }
      }
    }
    header = found ?? header;
    const aside = !plain && (RULE.test(text) || COMMENT.test(text));
    if (found || (aside && !(header?.separator && readTableRow(header, line)))) continue;
    if (!/\d/.test(text) && words.OTHER_MEASURE.test(text) && !words.SCORE_WORD.test(text)) {
      throw new BadLine(line.number, "The list is of times or tries, not of points.");
    }
    if (!isTitle(line)) body.set(line, header);
  }
  return body;
}

/** An opening line such as `Room 12` may be a title, by its word or by how it stands apart. */
function refuseDoubtfulTitle(lines: readonly Line[], body: Map<Line, Header | undefined>): void {
  const [first, second] = lines;
  const others = [...body.keys()].slice(1);
  if (!body.has(first) || others.length === 0 || !WORDS_AND_NUMBER.test(first.text)) return;
  const alike = (pattern: RegExp): boolean => others.some(({ text }) => pattern.test(text.trim()));
  const apart = !body.has(second) || second.number > first.number + 1;
  const doubtful = words.SECTION.test(first.text.trim())
    ? !alike(words.SECTION)
    : apart && others.length > 1 && !alike(WORDS_AND_NUMBER) && !others.some(isOwnForm);
  if (doubtful) throw new BadLine(first.number, "The line may be a title. If so, remove it.");
}

/** Whether the names of lines in the own form are names, and not dates, labels or figures. */
function holdsNames(lines: readonly Line[]): boolean {
  const cells = lines.map(({ text }) => text.split("\t"));
  const names = cells.map(([name]) => name.trim());
  if (lines.length > 1 && names.every((name) => isNumber(name) && !isQuoted(name))) {
    const falling = (column: number[]): boolean => column.every((n, at) => !(n > column[at - 1]));
    return falling(cells.map(([, score]) => Number(score))) &&
      (new Set(names).size === 1 || !falling(names.map(Number)));
  }
  return !names.every((name) => /\S ?[:=,;]$|\S -$|\.{3}$/.test(name) || isDate(name));
}

function isDate(text: string): boolean {
  return text.search(words.DATE) >= 0 && !isQuoted(text);
}

function readOwnForm(line: Line): Entry {
  const [name, score] = line.text.split("\t");
  const text = name.startsWith('"') ? unquote(name) : name;
  return { line, name: readName(line, text), score: readScore(line, score) };
}

function readLoose(body: readonly Line[]): Entry[] {
  const list = body.length === 1 && !isOwnForm(body[0]) ? unfold(body[0]) : undefined;
  const lines = list ?? stripRanks(body, isOwnForm);
  const literal = holdsNames(lines.filter(isOwnForm));
  const style = findStyle(lines);
  const labelled = lines.some(({ text }) => words.SCORE_WORD.test(text));
  return lines.flatMap((line) => {
    const entry = literal && isOwnForm(line) ? readOwnForm(line) : readEntry(line, style);
    if (entry.name !== null || entry.score !== undefined) return [entry];
    if (labelled || !/\d/.test(line.text)) return [];
    throw new BadLine(line.number, NO_SCORE);
  });
}

/** Whether the first entry is a line of words that can be nobody's name on alternate lines. */
function opensWithTitle([first, second]: readonly Entry[]): boolean {
  return second !== undefined && second.name !== null && first.score === undefined &&
    !BROKEN_ROW.test(first.line.text.replace(words.STAMP, ""));
}

/** Any one mark that parts every row is a separator, and is read as a semicolon. */
function withPlainSeparator(lines: Line[]): Line[] {
  const [mark, ...others] = lines.filter((line) => /\d/.test(line.text) && !isTitle(line))
    .map((line) => !isOwnForm(line) && words.MARK.exec(line.text.replace(words.DATE, ""))?.[0]);
  if (!mark || others.some((other) => other !== mark)) return lines;
  return lines.map((line) => ({ ...line, text: line.text.replaceAll(mark, ";") }));
}

function readRows(bytes: Uint8Array): Score[] {
  const lines = withPlainSeparator(readLines(bytes));
  const body = findBody(lines);
  refuseDoubtfulTitle(lines, body);
  const found = new Map<Line, Score>();
  for (const [line, header] of body) {
    const row = header && readTableRow(header, line);
    if (row) found.set(line, row);
  }
  const loose = readLoose([...body.keys()].filter((line) => !found.has(line)));
  const alternate = loose.some(({ name }) => name === null) && loose[1]?.score !== undefined;
  if (found.size === 0 && !alternate) {
    for (let titles = 0; titles < 3 && opensWithTitle(loose); titles++) loose.shift();
  }
  const rows = [...found.values(), ...readList(loose)];
  const quoted = [...body].every(([line, header]) => !header && /^(".*")?\t\d+$/.test(line.text));
  return quoted ? rows : dropSummaries(rows);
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
