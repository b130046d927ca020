/** Lays a card out as SVG. */

import { palette } from "../../engine/palette.ts";
import { LOGO } from "../../pages/logo.ts";
import { type Card, CARD_HEIGHT, CARD_WIDTH } from "./card.ts";
import { graphemes, letter } from "./lettering.ts";

/** The column beside the poster. */
const LEFT = 500;
const WIDTH = 640;
const ROW_TOP = 192;
const ROW_HEIGHT = 62;
const ROW_GAP = 8;
const MAX_ROWS = 5;
const MEDALS = [palette.sun, "#d9d7f2", "#e8955c"];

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

async function row({ rank, name, score }: Card["rows"][number], at: number): Promise<string> {
  const top = ROW_TOP + at * (ROW_HEIGHT + ROW_GAP);
  const y = top + ROW_HEIGHT / 2;
  const medal = MEDALS[rank - 1];
  const edge = rank === 1 ? ` stroke="${palette.sun}" stroke-width="3"` : "";
  const ink = medal ? palette.night : palette.paper;
  const points = rank === 1 ? palette.sun : palette.mint;
  const scoreWidth = Math.min(190, ((await letter(score))?.width ?? 0) * 32);
  const width = WIDTH - 116 - scoreWidth;
  return box(LEFT, top, WIDTH, ROW_HEIGHT, `fill="${palette.panel}"${edge}`) +
    `<circle cx="${LEFT + 36}" cy="${y}" r="21" fill="${medal ?? palette.line}"/>` +
    await text(String(rank), { x: LEFT + 36, y, size: 28, color: ink, width: 34, anchor: 0.5 }) +
    await text(name, {
      x: LEFT + 74,
      y,
      size: 36,
      color: palette.paper,
      width,
      standIn: "A player",
    }) +
    await text(score, { x: LEFT + WIDTH - 22, y, size: 32, color: points, width: 190, anchor: 1 });
}

/** A place on the board that nobody has taken yet. */
function vacancy(at: number): string {
  const top = ROW_TOP + at * (ROW_HEIGHT + ROW_GAP);
  const dashes = `stroke="${palette.line}" stroke-width="3" stroke-dasharray="10 9"`;
  return box(LEFT, top, WIDTH, ROW_HEIGHT, `fill="none" ${dashes}`);
}

async function standings({ kicker, title, rows }: Card): Promise<string> {
  let places = "";
  for (let at = 0; at < MAX_ROWS; at++) places += rows[at] ? await row(rows[at], at) : vacancy(at);
  const y = ROW_TOP + rows.length * (ROW_HEIGHT + ROW_GAP) + ROW_HEIGHT / 2;
  const [invitation, color] = rows.length === 0
    ? ["No scores yet. Be the first!", palette.sun]
    : ["Your name here", palette.mist];
  return await text(kicker, { x: LEFT, y: 62, size: 32, color: palette.sky }) +
    await text(title, { x: LEFT, y: 128, size: 72, color: palette.paper, standIn: "Our group" }) +
    places +
    (rows.length < MAX_ROWS
      ? await text(invitation, { x: LEFT + WIDTH / 2, y, size: 32, color, anchor: 0.5 })
      : "");
}

async function result({ kicker, title }: Card, headline: string): Promise<string> {
  const y = 462;
  return await text(kicker, { x: LEFT, y: 130, size: 38, color: palette.sky }) +
    await text(title, { x: LEFT, y: 208, size: 80, color: palette.paper, standIn: "A player" }) +
    await text(headline, { x: LEFT, y: 330, size: 132, color: "#8a5d0a" }) +
    await text(headline, { x: LEFT, y: 323, size: 132, color: palette.sun }) +
    box(LEFT, y - 31, 340, 76, `fill="#269463"`) +
    box(LEFT, y - 38, 340, 76, `fill="${palette.mint}"`) +
    `<path d="M${LEFT + 34} ${y - 14}v28l24-14z" fill="${palette.night}" ` +
    `stroke="${palette.night}" stroke-width="6" stroke-linejoin="round"/>` +
    await text("Beat this run", { x: LEFT + 82, y, size: 40, color: palette.night, width: 232 });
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

export async function drawCard(card: Card): Promise<string> {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${CARD_WIDTH}" height="${CARD_HEIGHT}">` +
    `<rect width="100%" height="100%" fill="${palette.night}"/>${road()}${poster(card)}` +
    `<g transform="translate(52 44)scale(1.45)">${LOGO}</g>` +
    await text("Swerve", { x: 156, y: 92, size: 72, color: palette.paper }) +
    (card.headline === undefined ? await standings(card) : await result(card, card.headline)) +
    await text(card.footer, { x: LEFT, y: 578, size: 28, color: palette.mist }) +
    `</svg>`;
}
