/**
 * Sets a line of text as outlines. No name ever enters the SVG as text, so none can break it, and
 * the width is known before it is drawn.
 */

import createBidi from "bidi-js";
import { Buffer, Direction, type Font, shape } from "harfbuzzjs";
import { DISPLAY, FALLBACKS, findEmoji, findFont, JAPANESE } from "./faces.ts";

/** Markup for a line one unit high, from x = 0 on the baseline y = 0. */
export interface Lettering {
  readonly markup: string;
  readonly width: number;
}

/** Neighbouring graphemes of one font and direction, or one picture. */
interface Piece {
  text: string;
  /** Odd for right to left. */
  readonly level: number;
  readonly face: Font | string;
}

/** Stands in for a symbol that no font has, in an emoji's box. */
const SPARKLE = `<path d="M18 3q2 13 15 15-13 2-15 15-2-13-15-15 13-2 15-15z"/>`;
const INVISIBLE = /^\p{Default_Ignorable_Code_Point}+$/u;

// The package's types describe its CommonJS build.
const bidi = (createBidi as unknown as typeof createBidi.default)();
const buffer = new Buffer();
const segmenter = new Intl.Segmenter();

export function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** A word in two Latin faces looks broken, so the display face sets all its letters or none. */
async function familiesFor(text: string): Promise<string[]> {
  let first = DISPLAY;
  for (const grapheme of graphemes(text)) {
    if (/\p{Script=Latin}/u.test(grapheme) && !await findFont([DISPLAY], grapheme)) {
      first = "noto-sans";
    }
  }
  const kana = /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text);
  return [first, ...kana ? [JAPANESE] : [], ...FALLBACKS];
}

/** Ornate letters have plain twins, and a letter is still itself without a pile of accents. */
async function spell(families: readonly string[], grapheme: string): Promise<[string, Font?]> {
  const plain = grapheme.normalize("NFKC");
  for (const spelling of [grapheme, plain, plain.replace(/[\u0300-\u036f]/g, "")]) {
    const font = /[\u0300-\u036f]{3}/.test(spelling)
      ? undefined
      : await findFont(families, spelling);
    if (font) return [spelling, font];
  }
  return [grapheme];
}

/** Nothing, if a letter cannot be drawn. */
async function findPieces(text: string): Promise<Piece[] | undefined> {
  const families = await familiesFor(text);
  const { levels } = bidi.getEmbeddingLevels(text);
  const pieces: Piece[] = [];
  for (const { segment, index } of segmenter.segment(text)) {
    if (INVISIBLE.test(segment)) continue;
    const level = levels[index];
    const picture = /^[©®™]$/.test(segment) ? undefined : findEmoji(segment);
    const [spelling, font] = picture ? [segment] : await spell(families, segment);
    if (!picture && !font && /[\p{L}\p{N}]/u.test(segment)) return undefined;
    const face = picture ?? font ?? SPARKLE;
    const last = pieces.at(-1);
    if (face === font && last?.face === font && last.level === level) last.text += spelling;
    else pieces.push({ text: spelling, level, face });
  }
  return pieces;
}

/** Rule L2 of the Unicode bidirectional algorithm. */
function leftToRight(pieces: Piece[]): Piece[] {
  for (let level = Math.max(0, ...pieces.map(({ level }) => level)); level > 0; level--) {
    for (let start = 0; start < pieces.length; start++) {
      let end = start;
      while (pieces[end]?.level >= level) end++;
      pieces.splice(start, end - start, ...pieces.slice(start, end).reverse());
      start = end;
    }
  }
  return pieces;
}

function setPiece({ text, level, face }: Piece): Lettering {
  if (typeof face === "string") {
    return {
      markup: `<g transform="translate(.06 -.84)scale(${1 / 36})">${face}</g>`,
      width: 1.12,
    };
  }
  buffer.reset();
  buffer.addText(text);
  buffer.setDirection(level % 2 === 1 ? Direction.RTL : Direction.LTR);
  buffer.guessSegmentProperties();
  shape(face, buffer);
  const glyphs = buffer.getGlyphInfos();
  let pen = 0;
  let paths = "";
  for (const [at, { xOffset, yOffset, xAdvance }] of buffer.getGlyphPositions().entries()) {
    paths += `<path transform="translate(${pen + xOffset} ${yOffset})" ` +
      `d="${face.glyphToPath(glyphs[at].codepoint)}"/>`;
    pen += xAdvance;
  }
  const unit = 1 / face.face.upem;
  return { markup: `<g transform="scale(${unit} ${-unit})">${paths}</g>`, width: pen * unit };
}

/** The text as outlines; or nothing, if it has a letter that no font draws. */
export async function letter(text: string): Promise<Lettering | undefined> {
  const pieces = await findPieces(text);
  if (!pieces) return undefined;
  let markup = "";
  let width = 0;
  for (const set of leftToRight(pieces).map(setPiece)) {
    markup += `<g transform="translate(${width})">${set.markup}</g>`;
    width += set.width;
  }
  return { markup, width };
}
