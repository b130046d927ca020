/** Turns the bytes of a highscores.txt into numbered lines. */

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isUtf8 } from "node:buffer";

export const MAX_FILE_BYTES = 64 * 1024;

/** Keeps the cost of matching patterns against a line small. */
const MAX_LINE_CHARACTERS = 1000;

export interface Line {
  /** Counted from 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

/** The file cannot be read without a guess. The message says why. */
export class BadLine extends Error {
  constructor(readonly line: number, reason: string) {
    super(reason);
  }
}

export const NO_SCORE = "The line has no score that can be read.";
export const NEEDS_HEADER =
  "The row has more than a name and a score. Add a header that says which column is which.";

const LINE_END = /\r\n|[\n\r\f\u0085\u2028\u2029]/;

/** UTF-8, or what a byte-order mark names. Throws a `BadLine`. */
export function readText(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) {
    throw new BadLine(1, `The file is larger than the limit of ${MAX_FILE_BYTES / 1024} KiB.`);
  }
  // Old programs pad a file with zeros, or end it with Ctrl-Z.
  // deno-lint-ignore no-control-regex
  const text = legacyHookDecode(bytes).replace(/(?<=[^\0\x1a])[\0\x1a]+$/, "");
  const wrong = isUtf8(bytes) ? /(?![\t\n\r\f\x85])\p{Cc}/u : /(?![\t\n\r\f\x85])[\p{Cc}\ufffd]/u;
  const at = text.split(LINE_END).findIndex((line) => wrong.test(line));
  if (at < 0) return text;
  throw new BadLine(
    at + 1,
    "The line is not plain text: it has a control character, or another encoding. Save it as UTF-8.",
  );
}

/** The lines that are not blank. Throws a `BadLine`. */
export function splitLines(whole: string): Line[] {
  return whole.split(LINE_END).flatMap((raw, at) => {
    const text = raw.replace(/^\ufeff/, "");
    if (text.length > MAX_LINE_CHARACTERS) {
      throw new BadLine(at + 1, `The line is longer than ${MAX_LINE_CHARACTERS} characters.`);
    }
    return text.trim() === "" ? [] : [{ number: at + 1, text }];
  });
}
