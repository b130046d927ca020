/** Draws the ship, the meteors, the markers that announce them, and the crash. */

import type { Moment, Painter, View } from "../../../stage/view.ts";
import { FIRES, JET, VOID } from "../colors.ts";
import { rocks } from "./rocks.ts";
import { type Box, FIELD_PIXELS, gap, type Point } from "../rules/field.ts";
import { type Meteor, SUBPIXELS } from "../rules/meteor.ts";
import { announced, type State } from "../rules/state.ts";
import { paintSky } from "./sky.ts";
import * as art from "./sprites.ts";

/** A tail covers the way flown in this time, so its length tells the speed. */
const TAIL_TICKS = 22;
const MARKER_BAR_PIXELS = 10;
const MARKER_INSET_PIXELS = 38;

/** The eyes widen at a meteor this near. */
const ALARM_PIXELS = 45;

/** The eyes shift by this share of the ship's last move. */
const GLANCE = .35;

export function centreOf({ x, y, size }: Box): Point {
  return { x: x + size / 2, y: y + size / 2 };
}

/** The middle of two boxes' overlap, or of the space between them. */
export function contact(a: Box, b: Box): Point {
  return {
    x: (Math.max(a.x, b.x) + Math.min(a.x + a.size, b.x + b.size)) / 2,
    y: (Math.max(a.y, b.y) + Math.min(a.y + a.size, b.y + b.size)) / 2,
  };
}

function degrees(x: number, y: number): number {
  return Math.atan2(y, x) * 180 / Math.PI;
}

/** A flame behind a thing at `at`, which has just come `way` from there. */
function drawFlame(
  painter: Painter,
  at: Point,
  way: Point,
  look: { height: number; tint: string; opacity: number },
): void {
  const placement = { ...look, width: Math.hypot(way.x, way.y), angle: degrees(way.x, way.y) };
  painter.sprite(art.flame, at.x - way.x / 2, at.y - way.y / 2, placement);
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

function shipCentre({ ship, moved }: State, blend: number): Point {
  const { x, y } = centreOf(ship);
  return { x: x - moved.x * (1 - blend), y: y - moved.y * (1 - blend) };
}

function drawShip(painter: Painter, state: State, { blend, seconds }: Moment): void {
  const at = shipCentre(state, blend);
  const { moved, ship } = state;
  painter.sprite(art.glow, at.x, at.y, {
    tint: JET,
    scale: 1 + Math.sin(seconds * 3) / 12,
  });
  if (moved.x !== 0 || moved.y !== 0) {
    const look = { height: 34, tint: JET, opacity: .9 };
    drawFlame(painter, at, { x: moved.x * 11, y: moved.y * 11 }, look);
  }
  const thrust = art.jets.height * (.8 + Math.sin(seconds * 31) / 8) - moved.y * 1.5;
  painter.sprite(art.jets, at.x, at.y + (art.hull.height + thrust) / 2, { height: thrust });
  painter.sprite(art.hull, at.x, at.y);
  const alarmed = state.meteors.some((meteor) => gap(ship, meteor) < ALARM_PIXELS);
  const glance = alarmed ? 0 : GLANCE;
  painter.sprite(
    alarmed ? art.wideEyes : art.eyes,
    at.x + moved.x * glance,
    at.y + moved.y * glance,
  );
}

/** The rest of the sky dims, and the ship and what hit it stay lit, just as they met. */
function drawCrash(painter: Painter, state: State, hit: Meteor, { blend, seconds }: Moment): void {
  const ship = shipCentre(state, blend);
  const rock = meteorCentre(hit, state, blend);
  const { x, y } = contact(state.ship, hit);
  painter.rect(0, 0, FIELD_PIXELS, FIELD_PIXELS, VOID, .62);
  painter.sprite(art.spotlight, x, y, { angle: seconds * 20 });
  drawTail(painter, hit, rock);
  painter.sprite(art.hull, ship.x, ship.y);
  painter.sprite(art.crossedEyes, ship.x, ship.y);
  drawRock(painter, hit, rock);
  painter.sprite(art.impact, x, y, { scale: .7 });
}

function draw(painter: Painter, state: State, moment: Moment): void {
  const others = state.meteors.filter((meteor) => meteor.enters !== state.hit?.enters);
  const centres = others.map((meteor) => meteorCentre(meteor, state, moment.blend));
  others.forEach((meteor, at) => drawTail(painter, meteor, centres[at]));
  for (const meteor of announced(state)) drawMarker(painter, meteor, state);
  if (!state.hit) drawShip(painter, state, moment);
  others.forEach((meteor, at) => drawRock(painter, meteor, centres[at]));
  if (state.hit) drawCrash(painter, state, state.hit, moment);
}

export const view: View<State> = {
  size: FIELD_PIXELS,
  sprites: [...Object.values(art), ...rocks.flat()],
  surround: "#04202b",
  backdrop: paintSky,
  fixedBackdrop: true,
  draw,
  drawGhost(painter, state, { blend }): void {
    const { x, y } = shipCentre(state, blend);
    painter.sprite(art.ship, x, y);
  },
  piece: (state, { blend }) => ({ ...shipCentre(state, blend), angle: 0, size: state.ship.size }),
};
