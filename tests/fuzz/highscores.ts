/** Fuzzes the highscores.txt reader. A file made from known rows must give those or be refused. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { below, between, pick, type Random } from "../../src/engine/random.ts";
import { readHighscores, type Score, writeHighscores } from "../../src/server/highscores/reader.ts";
import { mutate, several, type Target } from "./fuzzer.ts";

const NAMES = ("Ida|Jo Lee|Zoë|O'Hara|Anne-Marie|R2D2|Player 2|Agent 47|x_X|A. Lin|May|Max|Ace!|" +
  "李娜|نور|Яна|🙂|AAA|Dr. No|[TV]Kit|4ever|Mo (UK)").split("|");
const MARKS = [
  "\t",
  "\t\t",
  " ",
  "    ",
  ",",
  ", ",
  ";",
  ":",
  ": ",
  " - ",
  "=",
  " | ",
  "...",
  "^",
  " ~ ",
  "\n",
];
const PIECES = [
  ..."\t\n\r ,;:|=-.#\"'()[]{}/\\*0123456789\0\x1a\ufeff\u2028\u202e\u0301é李",
  ..."Score Name level 1st Total Top 2031-02-03 10:15 1,000 -1 1e9 99999999 \\u0000".split(" "),
];

interface Sample {
  readonly bytes: Uint8Array;
  /** Left out once the file has been damaged. */
  readonly rows?: readonly Score[];
}

function writeInSomeStyle(random: Random, rows: readonly Score[]): string {
  const mark = pick(random, MARKS);
  const quote = /^[,;\t]$/.test(mark) ? pick(random, ["", "", '"']) : "";
  const scoreFirst = below(random, 3) === 0;
  // A lone `1<TAB>500` is the own form of a player called 1.
  const unranked = mark === "\n" || (rows.length === 1 && !rows[0].name);
  const rank = unranked ? "" : pick(random, ["", "", "", "N. ", "#N ", "N) ", `N${mark}`]);
  const locale = mark.includes(",") && !quote ? "" : pick(random, ["", "", "", "en", "de"]);
  const line = (...cells: string[]): string =>
    (scoreFirst ? cells.reverse() : cells).map((cell) => quote + cell + quote).join(mark);
  const lines = rows.map(({ name, score }, at) =>
    rank.replace("N", String(at + 1)) +
    line(...name ? [name] : [], locale ? score.toLocaleString(locale) : String(score))
  );
  if (rows[0].name && below(random, 4) === 0) {
    lines.unshift((rank ? `Rank${mark}` : "") + line("Name", "Score"));
  }
  if (below(random, 4) === 0) lines.unshift(pick(random, ["High scores", "== Top 10 ==", ""]));
  return lines.join("\n").replaceAll("\n", pick(random, ["\n", "\r\n", "\r", "\n\n"]));
}

function encode(random: Random, text: string): Buffer {
  if (below(random, 4) > 0) return Buffer.from(pick(random, ["", "\ufeff"]) + text);
  const wide = Buffer.from(`\ufeff${text}`, "utf16le");
  return below(random, 2) === 0 ? wide : wide.swap16();
}

export const highscores: Target<Sample> = {
  make(random) {
    const named = below(random, 6) > 0;
    const rows = several(random, 10, () => ({
      name: named ? pick(random, NAMES) : null,
      score: between(random, 20, 2500),
    })).sort((a, b) => b.score - a.score);
    const text = writeInSomeStyle(random, rows);
    const kind = below(random, 10);
    if (kind < 3) return { bytes: encode(random, text), rows };
    if (kind < 7) return { bytes: encode(random, mutate(random, text, PIECES)) };
    if (kind < 9) {
      return { bytes: encode(random, several(random, 30, () => pick(random, PIECES)).join("")) };
    }
    const bytes = encode(random, text);
    for (const at of several(random, 20, () => below(random, bytes.length))) {
      bytes[at] = below(random, 256);
    }
    return { bytes };
  },
  check({ bytes, rows }) {
    const reading = readHighscores(bytes);
    const kind = rows ? "whole" : "damaged";
    if ("refused" in reading) {
      assert.ok(reading.refused.line >= 1 && reading.refused.line <= bytes.length);
      assert.match(reading.refused.reason, /^[^\p{Cc}]{10,}\.$/u);
      return `${kind}, refused`;
    }
    if (rows) assert.deepEqual(reading.rows, rows);
    assert.ok(reading.rows.every(({ score }) => Number.isSafeInteger(score) && score > 0));
    assert.deepEqual(readHighscores(Buffer.from(writeHighscores(reading.rows))), reading);
    return `${kind}, read`;
  },
};
