/** Draws the ship, the meteors, the markers that announce them, and the crash. */

import type { Moment, Painter, View } from "../../../stage/view.ts";
import { FIRES, NEBULA, VOID } from "../colors.ts";
import { rocks } from "./rocks.ts";
import { type Box, centreOf, FIELD_PIXELS, gap, type Point } from "../rules/field.ts";
import { type Meteor, SUBPIXELS } from "../rules/meteor.ts";
import { announced, type State } from "../rules/state.ts";
import {
  ALARM_PIXELS,
  degrees,
  drawFlame,
  drawShip,
  drawWreck,
  shipCentre,
  shipView,
} from "./ship.ts";
import { paintSky, starTile } from "./sky.ts";
import * as art from "./sprites.ts";

/** A tail covers the way flown in this time, so its length tells the speed. */
const TAIL_TICKS = 22;
const MARKER_BAR_PIXELS = 10;
const MARKER_INSET_PIXELS = 38;

/** The middle of two boxes' overlap, or of the space between them. */
export function contact(a: Box, b: Box): Point {
  return {
    x: (Math.max(a.x, b.x) + Math.min(a.x + a.size, b.x + b.size)) / 2,
    y: (Math.max(a.y, b.y) + Math.min(a.y + a.size, b.y + b.size)) / 2,
  };
}

/** A bar on the edge as wide as the meteor, and an arrow along its course that grows till it comes. */
function drawMarker(painter: Painter, meteor: Meteor, { ticks, warningTicks }: State): void {
  const { from, size, vx, vy, edge } = meteor;
  const nearness = Math.max(0, 1 - (meteor.enters - ticks) / warningTicks);
  const tint = FIRES[meteor.color];
  const within = (at: number, margin: number, extent = 0): number =>
    Math.max(margin, Math.min(FIELD_PIXELS - margin - extent, at));
  const upright = edge === "top" || edge === "bottom";
  const [width, height] = upright ? [size, MARKER_BAR_PIXELS] : [MARKER_BAR_PIXELS, size];
  painter.rect(within(from.x, 0, width), within(from.y, 0, height), width, height, tint);
  painter.sprite(
    art.arrow,
    within(from.x + size / 2, MARKER_INSET_PIXELS),
    within(from.y + size / 2, MARKER_INSET_PIXELS),
    { tint, angle: degrees(vx, vy), scale: .75 + .35 * nearness, opacity: .65 + .35 * nearness },
  );
}

/** Where a meteor is on the screen. It flies between whole pixels, but crashes on one. */
function meteorCentre(meteor: Meteor, state: State, blend: number): Point {
  if (state.hit && blend === 1) return centreOf(meteor);
  const { x, y } = centreOf({ ...meteor.from, size: meteor.size });
  const flown = (state.ticks - 1 + blend - meteor.enters) / SUBPIXELS;
  return { x: x + meteor.vx * flown, y: y + meteor.vy * flown };
}

function drawTail(painter: Painter, meteor: Meteor, at: Point): void {
  const { vx, vy, size } = meteor;
  const stretch = TAIL_TICKS / SUBPIXELS + size / Math.hypot(vx, vy);
  const look = { height: size * 1.1, tint: FIRES[meteor.color], opacity: .62 };
  drawFlame(painter, at, { x: vx * stretch, y: vy * stretch }, look);
}

/** Rocks never spin: their boxes do not, and the picture must tell the truth. */
function drawRock(painter: Painter, { shape, color, size }: Meteor, { x, y }: Point): void {
  painter.sprite(rocks[shape][color], x, y, { width: size, height: size });
}

/** The rest of the sky dims, and the ship and what hit it stay lit, just as they met. */
function drawCrash(painter: Painter, state: State, hit: Meteor, { blend, seconds }: Moment): void {
  const ship = shipCentre(state, blend);
  const rock = meteorCentre(hit, state, blend);
  const { x, y } = contact(state.ship, hit);
  painter.rect(0, 0, FIELD_PIXELS, FIELD_PIXELS, VOID, .62);
  painter.sprite(art.spotlight, x, y, { angle: seconds * 20 });
  drawTail(painter, hit, rock);
  drawWreck(painter, ship);
  drawRock(painter, hit, rock);
  painter.sprite(art.impact, x, y, { scale: .7 });
}

function draw(painter: Painter, state: State, moment: Moment): void {
  const others = state.meteors.filter((meteor) => meteor.enters !== state.hit?.enters);
  const centres = others.map((meteor) => meteorCentre(meteor, state, moment.blend));
  others.forEach((meteor, at) => drawTail(painter, meteor, centres[at]));
  for (const meteor of announced(state)) drawMarker(painter, meteor, state);
  const alarmed = state.meteors.some((meteor) => gap(state.ship, meteor) < ALARM_PIXELS);
  if (!state.hit) drawShip(painter, state, moment, alarmed);
  others.forEach((meteor, at) => drawRock(painter, meteor, centres[at]));
  if (state.hit) drawCrash(painter, state, state.hit, moment);
}

export const view: View<State> = {
  size: FIELD_PIXELS,
  sprites: [...Object.values(art), ...rocks.flat()],
  surround: "#04202b",
  surroundings: starTile(NEBULA),
  backdrop: paintSky,
  fixedBackdrop: true,
  draw,
  ...shipView,
};
