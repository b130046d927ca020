/** Draws the ship, in any mode. */

import type { Moment, Painter, View } from "../../../stage/view.ts";
import { JET } from "../colors.ts";
import { centreOf, type Point } from "../rules/field.ts";
import type { Flight } from "../rules/state.ts";
import * as art from "./sprites.ts";

/** The eyes widen at anything this near. */
export const ALARM_PIXELS = 45;

/** The eyes shift by this share of the ship's last move. */
const GLANCE = .35;

export function degrees(x: number, y: number): number {
  return Math.atan2(y, x) * 180 / Math.PI;
}

/** A flame behind a thing at `at`, which has just come `way` from there. */
export function drawFlame(
  painter: Painter,
  at: Point,
  way: Point,
  look: { height: number; tint: string; opacity: number },
): void {
  const placement = { ...look, width: Math.hypot(way.x, way.y), angle: degrees(way.x, way.y) };
  painter.sprite(art.flame, at.x - way.x / 2, at.y - way.y / 2, placement);
}

export function shipCentre({ ship, moved }: Flight, blend: number): Point {
  const { x, y } = centreOf(ship);
  return { x: x - moved.x * (1 - blend), y: y - moved.y * (1 - blend) };
}

export function drawShip(
  painter: Painter,
  flight: Flight,
  { blend, seconds }: Moment,
  alarmed: boolean,
): void {
  const at = shipCentre(flight, blend);
  const { moved } = flight;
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
  const glance = alarmed ? 0 : GLANCE;
  painter.sprite(
    alarmed ? art.wideEyes : art.eyes,
    at.x + moved.x * glance,
    at.y + moved.y * glance,
  );
}

export function drawWreck(painter: Painter, { x, y }: Point): void {
  painter.sprite(art.hull, x, y);
  painter.sprite(art.crossedEyes, x, y);
}

/** The parts of a view that need only the ship. */
export const shipView: Pick<View<Flight>, "drawGhost" | "piece"> = {
  drawGhost(painter, flight, { blend }): void {
    const { x, y } = shipCentre(flight, blend);
    painter.sprite(art.ship, x, y);
  },
  piece: (flight, { blend }) => ({
    ...shipCentre(flight, blend),
    angle: 0,
    size: flight.ship.size,
  }),
};
