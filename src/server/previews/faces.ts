/** Finds a font or a picture for each character, loading only the subsets that are asked for. */

import { Blob, Face, Font, Variation } from "harfbuzzjs";
import { dirname, join } from "node:path";
import decompress from "woff2-encoder/decompress";
import { packagedPath } from "../process/packages.ts";

/** Noto at this weight sits well beside Lilita One. */
const NOTO_WEIGHT = 800;

const EMOJI_FOLDER = dirname(packagedPath("@twemoji/svg/package.json"));

export const DISPLAY = "lilita-one";
export const JAPANESE = "noto-sans-jp";

/**
 * For what the display face lacks, in order of preference. To add a script, name it here and add its
 * `@fontsource-variable` package to deno.json.
 */
export const FALLBACKS: readonly string[] = [
  "noto-sans-devanagari",
  "noto-sans",
  "noto-sans-arabic",
  "noto-sans-hebrew",
  "noto-sans-thai",
  "noto-sans-sc",
  JAPANESE,
  "noto-sans-kr",
];

interface Subset {
  readonly file: string;
  /** Pairs of a first and a last code point. */
  readonly ranges: readonly (readonly number[])[];
}

const subsets = new Map<string, readonly Subset[]>();
const loaded = new Map<string, Font>();

function readPackaged(specifier: string): Uint8Array {
  return Deno.readFileSync(packagedPath(specifier));
}

function subsetsOf(family: string): readonly Subset[] {
  return subsets.getOrInsertComputed(family, () => {
    const [scope, weight] = family === DISPLAY ? ["", "400"] : ["-variable", "wght"];
    const folder = `@fontsource${scope}/${family}`;
    const index: Record<string, string> = JSON.parse(
      new TextDecoder().decode(readPackaged(`${folder}/unicode.json`)),
    );
    // Like a browser, prefer the subset that is listed last.
    return Object.entries(index).reverse().map(([name, ranges]) => ({
      file: `${folder}/files/${family}-${name.replace(/[[\]]/g, "")}-${weight}-normal.woff2`,
      ranges: ranges.split(",").map((range) =>
        range.replace("U+", "").split("-").map((code) => parseInt(code, 16))
      ),
    }));
  });
}

async function load(file: string): Promise<Font> {
  const sfnt = await decompress(readPackaged(file));
  const font = new Font(new Face(new Blob(sfnt.slice().buffer)));
  font.setVariations([new Variation("wght", NOTO_WEIGHT)]);
  return font;
}

/** The first of the families' fonts that draws the whole grapheme. */
export async function findFont(
  families: readonly string[],
  grapheme: string,
): Promise<Font | undefined> {
  const codes = [...grapheme.replace(/\p{Default_Ignorable_Code_Point}/gu, "")]
    .map((character) => character.codePointAt(0) ?? 0);
  for (const family of families) {
    for (const { file, ranges } of subsetsOf(family)) {
      if (!ranges.some(([first, last = first]) => codes[0] >= first && codes[0] <= last)) continue;
      const font = loaded.get(file) ?? await load(file);
      loaded.set(file, font);
      if (codes.every((code) => font.nominalGlyph(code))) return font;
    }
  }
  return undefined;
}

/** An emoji as SVG markup in a 36 by 36 box. */
export function findEmoji(grapheme: string): string | undefined {
  if (!/\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(grapheme)) return undefined;
  const codes = [...grapheme].map((character) => character.codePointAt(0)?.toString(16));
  // A sequence that is newer than the pictures falls back on its first emoji.
  for (const spelling of [codes, codes.filter((code) => code !== "fe0f"), codes.slice(0, 1)]) {
    try {
      const picture = Deno.readFileSync(
        join(EMOJI_FOLDER, `${spelling.slice(0, 12).join("-")}.svg`),
      );
      return new TextDecoder().decode(picture).replace(/^<svg[^>]*>|<\/svg>\s*$/g, "");
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    }
  }
  return undefined;
}
