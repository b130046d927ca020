/** Lays a card out as SVG. */

import type { Medal } from "../../engine/medals.ts";
import { palette } from "../../engine/palette.ts";
import { PRODUCT_NAME } from "../../words/reader.ts";
import { LOGO } from "../../pages/logo.ts";
import { type Card, CARD_HEIGHT, CARD_WIDTH, type CardWords, cardWords } from "./card.ts";
import { graphemes, letter } from "./lettering.ts";

/** The column beside the poster. */
const LEFT = 500;
const WIDTH = 640;
const ROW_TOP = 192;
const ROW_HEIGHT = 62;
const ROW_GAP = 8;
const MAX_ROWS = 5;
const MEDAL_COLORS: Readonly<Record<Medal, string>> = {
  bronze: "#e8955c",
  silver: "#d9d7f2",
  gold: palette.sun,
  ace: palette.orchid,
};
const PLACE_COLORS = [MEDAL_COLORS.gold, MEDAL_COLORS.silver, MEDAL_COLORS.bronze];

/** Text shrinks to this share of its size before it is cut short. */
const SMALLEST = 0.42;
const MAX_GRAPHEMES = 80;

interface Setting {
  readonly x: number;
  /** The height of the middle of a capital letter. */
  readonly y: number;
  readonly size: number;
  readonly color: string;
  readonly width?: number;
  /** The share of the text that is left of x. */
  readonly anchor?: 0 | 0.5 | 1;
  /** Shown for text in a script that no font draws. */
  readonly standIn?: string;
}

async function text(words: string, setting: Setting): Promise<string> {
  const { x, y, color, width = WIDTH, anchor = 0, standIn = "" } = setting;
  const kept = graphemes(words).slice(0, MAX_GRAPHEMES);
  let set = await letter(kept.join("")) ?? await letter(standIn);
  while (set && set.width * setting.size * SMALLEST > width && kept.length > 1) {
    const share = width / (set.width * setting.size * SMALLEST);
    kept.length = Math.max(1, Math.floor(kept.length * share));
    set = await letter(`${kept.join("")}…`);
  }
  if (!set?.width) return "";
  const size = Math.min(setting.size, width / set.width);
  const place = `${x - set.width * size * anchor} ${y + size * 0.35}`;
  return `<g fill="${color}" transform="translate(${place})scale(${size})">${set.markup}</g>`;
}

function box(x: number, y: number, width: number, height: number, paint: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="20" ${paint}/>`;
}

/** A starred disc on a ribbon, about 30 by 44 before it is scaled, around the given point. */
function medalAt(x: number, y: number, scale: number, medal?: Medal | null): string {
  if (!medal) return "";
  return `<g transform="translate(${x} ${y})scale(${scale})">` +
    `<path d="M-14-22h11l3 7 3-7h11L5-3H-5z" fill="${palette.coral}"/>` +
    `<circle cy="7" r="15" fill="${MEDAL_COLORS[medal]}"/>` +
    `<path d="M0-3l3 7h7l-6 4 2 7-6-4-6 4 2-7-6-4h7z" fill="${palette.night}"/></g>`;
}

async function row(
  { rank, name, score, medal }: Card["rows"][number],
  at: number,
  words: CardWords,
): Promise<string> {
  const top = ROW_TOP + at * (ROW_HEIGHT + ROW_GAP);
  const y = top + ROW_HEIGHT / 2;
  const place = PLACE_COLORS[rank - 1];
  const edge = rank === 1 ? ` stroke="${palette.sun}" stroke-width="3"` : "";
  const ink = place ? palette.night : palette.paper;
  const points = rank === 1 ? palette.sun : palette.mint;
  const scoreWidth = Math.min(190, ((await letter(score))?.width ?? 0) * 32);
  const width = WIDTH - (medal ? 152 : 116) - scoreWidth;
  return box(LEFT, top, WIDTH, ROW_HEIGHT, `fill="${palette.panel}"${edge}`) +
    `<circle cx="${LEFT + 36}" cy="${y}" r="21" fill="${place ?? palette.line}"/>` +
    medalAt(LEFT + WIDTH - 48 - scoreWidth, y, 1, medal) +
    await text(String(rank), { x: LEFT + 36, y, size: 28, color: ink, width: 34, anchor: 0.5 }) +
    await text(name, {
      x: LEFT + 74,
      y,
      size: 36,
      color: palette.paper,
      width,
      standIn: words.somePlayer,
    }) +
    await text(score, { x: LEFT + WIDTH - 22, y, size: 32, color: points, width: 190, anchor: 1 });
}

/** A place on the board that nobody has taken yet. */
function vacancy(at: number): string {
  const top = ROW_TOP + at * (ROW_HEIGHT + ROW_GAP);
  const dashes = `stroke="${palette.line}" stroke-width="3" stroke-dasharray="10 9"`;
  return box(LEFT, top, WIDTH, ROW_HEIGHT, `fill="none" ${dashes}`);
}

async function standings({ kicker, title, rows }: Card, words: CardWords): Promise<string> {
  let places = "";
  for (let at = 0; at < MAX_ROWS; at++) {
    places += rows[at] ? await row(rows[at], at, words) : vacancy(at);
  }
  const y = ROW_TOP + rows.length * (ROW_HEIGHT + ROW_GAP) + ROW_HEIGHT / 2;
  const [invitation, color] = rows.length === 0
    ? [words.noScores, palette.sun]
    : [words.yourName, palette.mist];
  return await text(kicker, { x: LEFT, y: 62, size: 32, color: palette.sky }) +
    await text(title, {
      x: LEFT,
      y: 128,
      size: 72,
      color: palette.paper,
      standIn: words.someGroup,
    }) +
    places +
    (rows.length < MAX_ROWS
      ? await text(invitation, { x: LEFT + WIDTH / 2, y, size: 32, color, anchor: 0.5 })
      : "");
}

async function result(card: Card, headline: string, words: CardWords): Promise<string> {
  const { kicker, title, medal, button = "" } = card;
  const y = 462;
  const earned = medal
    ? medalAt(LEFT + 410, y, 1.9, medal) +
      await text(words.medal, {
        x: LEFT + 456,
        y,
        size: 48,
        color: MEDAL_COLORS[medal],
        width: 184,
      })
    : "";
  return await text(kicker, { x: LEFT, y: 130, size: 38, color: palette.sky }) +
    await text(title, {
      x: LEFT,
      y: 208,
      size: 80,
      color: palette.paper,
      standIn: words.somePlayer,
    }) +
    await text(headline, { x: LEFT, y: 330, size: 132, color: "#8a5d0a" }) +
    await text(headline, { x: LEFT, y: 323, size: 132, color: palette.sun }) +
    box(LEFT, y - 31, 340, 76, `fill="#269463"`) +
    box(LEFT, y - 38, 340, 76, `fill="${palette.mint}"`) +
    `<path d="M${LEFT + 34} ${y - 14}v28l24-14z" fill="${palette.night}" ` +
    `stroke="${palette.night}" stroke-width="6" stroke-linejoin="round"/>` +
    await text(button, {
      x: LEFT + 198,
      y,
      size: 40,
      color: palette.night,
      width: 232,
      anchor: 0.5,
    }) + earned;
}

/** A road that swerves behind the poster, as in the logo. */
function road(): string {
  const path = `d="M-60 560C120 640 420 620 330 400S-20 300 90 190 330 120 420-70" fill="none"`;
  return `<path ${path} stroke="${palette.field}" stroke-width="120"/>` +
    `<path ${path} stroke="${palette.line}" stroke-width="6" stroke-dasharray="22 26"/>`;
}

function poster({ poster: { scene, still } }: Card): string {
  const tile = `width="120" height="120" rx="12"`;
  return `<g transform="translate(246 362)rotate(-4)scale(2.95)translate(-60 -60)">` +
    `<clipPath id="tile"><rect ${tile}/></clipPath>` +
    `<rect ${tile} y="5" fill="#0b0a1c"/><rect ${tile} fill="${palette.field}"/>` +
    `<g clip-path="url(#tile)">${scene}${still}</g>` +
    `<rect ${tile} fill="none" stroke="${palette.mist}" stroke-width="1.6"/></g>`;
}

/** A long name starts smaller, so that it can shrink enough to stay whole. */
function brand(name: string): Promise<string> {
  const size = name.length > 16 ? 36 : 72;
  return text(name, {
    x: 156,
    y: 92,
    size,
    color: palette.paper,
    width: 320,
    standIn: PRODUCT_NAME,
  });
}

/** The card as SVG with no text in it: every letter is an outline. */
export async function drawCard(card: Card): Promise<string> {
  const { headline, words = cardWords(card) } = card;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${CARD_WIDTH}" height="${CARD_HEIGHT}">` +
    `<rect width="100%" height="100%" fill="${palette.night}"/>${road()}${poster(card)}` +
    `<g transform="translate(52 44)scale(1.45)">${LOGO}</g>` +
    await brand(words.arcade) +
    (headline === undefined ? await standings(card, words) : await result(card, headline, words)) +
    await text(card.footer, { x: LEFT, y: 578, size: 28, color: palette.mist }) +
    `</svg>`;
}
