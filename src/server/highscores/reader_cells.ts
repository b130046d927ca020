/** Parts a line of highscores.txt into cells, and reads a cell as a name or a score. */

import { MAX_NAME_BYTES, normalizeName } from "../../protocol/name.ts";
import { BadLine, type Line } from "./reader_lines.ts";

/** A larger number is a timestamp or uninitialised memory. */
const MAX_SCORE = 99_999_999;

export interface Score {
  name: string | null;
  score: number;
}

/** A quoted cell, as spreadsheets and programs write one. */
const QUOTED = /^(?:"((?:[^"]|"")*)"|'([^']*)')$/;
const GROUPED = /^[1-9]\d{0,2}([,.'’ \u00a0\u2009\u202f])\d{3}(?:\1\d{3})*/;
const NUMBER =
  /^[-−+]?\d+(?:[,.'’\u00a0\u2009\u202f]\d+)*(?:e[-+]?\d+)?$|^[1-9]\d{0,2}(?: \d{3})+$/i;

/** Splits at each match of a sticky pattern that is not between a cell's quotes. */
export function splitCells(text: string, separator: RegExp): string[] {
  const quoted = / *(?:"(?:[^"]|"")*"|'[^']*'(?!\p{L}))/uy;
  const cells: string[] = [];
  for (let start = 0, at = 0; at <= text.length; at++) {
    quoted.lastIndex = at;
    if (at === start && quoted.test(text)) at = quoted.lastIndex;
    separator.lastIndex = at;
    if (at < text.length && !separator.test(text)) continue;
    cells.push(text.slice(start, at).trim());
    if (at < text.length) at = (start = separator.lastIndex) - 1;
  }
  return cells;
}

export function isQuoted(cell: string): boolean {
  return QUOTED.test(cell);
}

export function unquote(cell: string): string {
  const match = QUOTED.exec(cell);
  return match ? match[1]?.replaceAll('""', '"') ?? match[2] : cell;
}

export function isNumber(cell: string): boolean {
  return NUMBER.test(unquote(cell).trim());
}

/** A cell that `isNumber` as a whole number of points. Throws a `BadLine`. */
export function readScore(line: Line, cell: string): number {
  const text = unquote(cell).trim().replace(/^\+/, "");
  const digits = text.replace(GROUPED, (groups) => groups.replace(/\D/g, ""))
    .replace(/[.,]00?$/, "");
  if (/^[-−]/.test(text)) throw new BadLine(line.number, `The score ${text} is negative.`);
  if (/e/i.test(text)) throw new BadLine(line.number, `${text} may be rounded. Write it in full.`);
  if (!/^\d+$/.test(digits) || /^\d+([,.])\d{3}(\d|\1\d\d?$)/.test(text)) {
    throw new BadLine(line.number, `${text} is not a whole number of points.`);
  }
  if (Number(digits) > MAX_SCORE) {
    throw new BadLine(line.number, `${text} is too large to be a score.`);
  }
  return Number(digits);
}

/** It may be longer than a player's, since to cut it would misread it. Throws a `BadLine`. */
export function readName(line: Line, text: string): string | null {
  const name = normalizeName(text.replaceAll("\t", " "));
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(name)) {
    throw new BadLine(line.number, "The name holds a control character.");
  }
  if (new TextEncoder().encode(name).length > MAX_NAME_BYTES) {
    throw new BadLine(line.number, `The name is longer than ${MAX_NAME_BYTES} bytes.`);
  }
  return name === "" ? null : name;
}
