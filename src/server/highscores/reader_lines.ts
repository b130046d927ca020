/** Turns the bytes of a highscores.txt into numbered lines, whatever editor saved them. */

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

/** What names in another code page, such as Cyrillic or Shift JIS, look like in Windows-1252. */
const WRONG_CODE_PAGE = /[^\0-\x7f]{3}|[^\0-\x7f\p{L}\u00a0’“”–—…•·°]|[ƒˆµ]|\p{Ll}(?![A-Z])\p{Lu}/u;

function decode(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** With no mark, UTF-16 shows in the zero byte beside each digit and line end. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const end = bytes.findLastIndex((byte) => byte !== 0);
  if (!bytes.subarray(0, end + 1).includes(0)) return undefined;
  let lean = 0;
  for (let at = 0; at + 1 < bytes.length; at += 2) {
    if (bytes[at + 1] === 0 && bytes[at] > 0 && bytes[at] < 0x40) lean++;
    if (bytes[at] === 0 && bytes[at + 1] > 0 && bytes[at + 1] < 0x40) lean--;
  }
  return lean >= 0 ? "utf-16le" : "utf-16be";
}

/** Line by line, since a row added in an old editor may differ from the rest. */
function decodeNarrow(bytes: Uint8Array): string {
  const lines = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("").split(/\r\n?|\n/);
  return lines.map((line, at) => {
    const own = Uint8Array.from(line, (character) => character.charCodeAt(0));
    const unicode = decode("utf-8", own);
    if (unicode !== undefined) return unicode;
    const western = new TextDecoder("windows-1252").decode(own);
    if (!WRONG_CODE_PAGE.test(western)) return western;
    throw new BadLine(
      at + 1,
      "The text is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.",
    );
  }).join("\n");
}

/** The lines that are not blank. Throws a `BadLine`. */
export function readLines(bytes: Uint8Array): Line[] {
  if (bytes.length > MAX_FILE_BYTES) {
    throw new BadLine(1, `The file is larger than the limit of ${MAX_FILE_BYTES / 1024} KiB.`);
  }
  const wide = wideEncoding(bytes);
  const whole = wide ? decode(wide, bytes) : decode("utf-8", bytes) ?? decodeNarrow(bytes);
  if (whole === undefined) throw new BadLine(1, "The file is not text, or is damaged UTF-16.");

  // Old programs pad a file with zeros, or end it with Ctrl-Z.
  let end = whole.length;
  while (whole[end - 1] === "\0" || whole[end - 1] === "\x1a") end--;
  if (end === 0 && whole.length > 1) throw new BadLine(1, "The file holds only padding.");

  return whole.slice(0, end).split(LINE_END).flatMap((raw, at) => {
    const text = raw.replace(/^\ufeff/, "");
    if (/(?!\t)\p{Cc}/u.test(text)) throw new BadLine(at + 1, "The line is not plain text.");
    if (text.length > MAX_LINE_CHARACTERS) {
      throw new BadLine(at + 1, `The line is longer than ${MAX_LINE_CHARACTERS} characters.`);
    }
    return text.trim() === "" ? [] : [{ number: at + 1, text }];
  });
}
