/** Reads a highscores.txt that is JSON: a list of scores, pairs or records, or names with scores. */

import { isNumber, readName, readScore, type Score } from "./reader_cells.ts";
import { BadLine } from "./reader_lines.ts";
import { NAME_COLUMN, SCORE_COLUMN } from "./reader_words.ts";

/** `JSON.parse` keeps no line numbers, so a refusal quotes the row. */
const LINE = { number: 1, text: "" };

const isScore = (value: unknown): boolean => typeof value !== "object" && isNumber(String(value));

function fieldsOf(value: unknown, heading: RegExp): unknown[] {
  return Object.entries(Object(value)).filter(([key]) => heading.test(key)).map(([, field]) =>
    field
  );
}

function readRow(row: unknown): Score {
  let [names, scores] = [fieldsOf(row, NAME_COLUMN), fieldsOf(row, SCORE_COLUMN)];
  if (isScore(row)) scores = [row];
  else if (Array.isArray(row) && row.length === 2) {
    const at = typeof row[0] === "number" ? 0 : 1;
    [names, scores] = [[row[1 - at]], [row[at]]];
  } else if (names.length === 0) {
    names = Object.values(Object(row)).filter((field) =>
      typeof field === "string" && !/^\d/.test(field)
    );
  }
  const name = names[0] ?? "";
  if (scores.length === 1 && isScore(scores[0]) && names.length < 2 && typeof name === "string") {
    return { name: readName(LINE, name), score: readScore(LINE, String(scores[0])) };
  }
  const quoted = JSON.stringify(row).slice(0, 80).replace(/\p{Cc}/gu, " ");
  throw new BadLine(1, `The row ${quoted} does not have one "name" and one "score".`);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The rows; or nothing, if the text is no JSON. Throws a `BadLine`. */
export function readJson(text: string): Score[] | undefined {
  if (!/^\s*[[{]/.test(text) || /\t\d+\s*$/.test(text)) return undefined;
  // Some programs write a record on each line.
  const value = parse(text) ?? parse(`[${text.trim().split(/,?\s*[\r\n]\s*/)}]`);
  if (value === undefined) {
    if (!/^[\s[]*\{\s*"/.test(text)) return undefined;
    throw new BadLine(1, "The file begins as JSON, but is damaged or cut short.");
  }
  if (Array.isArray(value)) return value.map(readRow);
  const lists = Object.values(Object(value)).filter(Array.isArray);
  if (lists.length === 1) return lists[0].map(readRow);
  return fieldsOf(value, SCORE_COLUMN).length > 0
    ? [readRow(value)]
    : Object.entries(Object(value)).map(readRow);
}
