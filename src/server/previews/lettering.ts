/**
 * Sets a line of text as outlines. No name ever enters the SVG as text, so none can break it, and
 * the width is known before it is drawn.
 */

import createBidi from "bidi-js";
import type { Font } from "fontkit";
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
const segmenter = new Intl.Segmenter();

export function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** A word in two Latin faces looks broken, so the display face sets all its letters or none. */
function familiesFor(text: string): string[] {
  const latin = graphemes(text).filter((grapheme) => /\p{Script=Latin}/u.test(grapheme));
  return [
    ...latin.every((grapheme) => findFont([DISPLAY], grapheme)) ? [DISPLAY] : ["noto-sans"],
    ...(/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text) ? [JAPANESE] : []),
    ...FALLBACKS,
  ];
}

/** Nothing, if a letter cannot be drawn. */
function findPieces(text: string): Piece[] | undefined {
  const families = familiesFor(text);
  const { levels } = bidi.getEmbeddingLevels(text);
  const pieces: Piece[] = [];
  for (const { segment, index } of segmenter.segment(text)) {
    if (INVISIBLE.test(segment)) continue;
    const level = levels[index];
    const whole = level % 2 === 1 && bidi.getMirroredCharacter(segment) || segment;
    // Ornate letters have plain twins, and a letter is still itself without a pile of accents.
    const plain = whole.normalize("NFKC");
    const spelling = [whole, plain, plain.replace(/[\u0300-\u036f]/g, "")]
      .find((spelling) => !/[\u0300-\u036f]{3}/.test(spelling) && findFont(families, spelling));
    const font = spelling === undefined ? undefined : findFont(families, spelling);
    const emoji = font && /^[©®™]$/.test(segment) ? undefined : findEmoji(segment);
    if (!emoji && !font && /[\p{L}\p{N}]/u.test(segment)) return undefined;
    const face = emoji ?? font ?? SPARKLE;
    const last = pieces.at(-1);
    if (face === font && last?.face === font && last.level === level) last.text += spelling;
    else pieces.push({ text: spelling ?? whole, level, face });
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
  const direction = level % 2 === 1 ? "rtl" : "ltr";
  const { glyphs, positions } = face.layout(text, undefined, undefined, undefined, direction);
  let pen = 0;
  let paths = "";
  for (const [at, { xOffset, yOffset, xAdvance }] of positions.entries()) {
    paths += `<path transform="translate(${pen + xOffset} ${yOffset})" ` +
      `d="${glyphs[at].path.toSVG()}"/>`;
    pen += xAdvance;
  }
  const unit = 1 / face.unitsPerEm;
  return { markup: `<g transform="scale(${unit} ${-unit})">${paths}</g>`, width: pen * unit };
}

/** The text as outlines; or nothing, if it has a letter that no font draws. */
export function letter(text: string): Lettering | undefined {
  const pieces = findPieces(text);
  if (!pieces) return undefined;
  let markup = "";
  let width = 0;
  for (const set of leftToRight(pieces).map(setPiece)) {
    markup += `<g transform="translate(${width})">${set.markup}</g>`;
    width += set.width;
  }
  return { markup, width };
}
