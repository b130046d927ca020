/** Where everything that can end a try is. It follows from the course's clock alone. */

import { type Point, SHIP_PIXELS } from "../rules/field.ts";
import { cellAt, cellCentre, indexOf, isInside, WAYS } from "./grid.ts";
import type { Gate, Launcher, Layout, Orbit } from "./layout.ts";

/** A beat, on the course's clock. A meteor flies one pixel in each of the clock's units. */
export const BEAT = 240;
export const BAR = 2 * BEAT;

/** An orbit goes round once in this time, after which the whole course repeats. */
export const ROUND = 2 * BAR;

/** The sides of the boxes. Each is a little smaller than its picture. */
const ROCK_PIXELS = 46;
export const METEOR_PIXELS = 34;
export const MOON_PIXELS = 30;
const BEAM_PIXELS = 10;

/** Each moon's distance from its planet, and its head start in rounds. */
const RING = [[120, 0], [120, 1 / 3], [120, 2 / 3]];
const ARM = [[60, 0], [120, 0], [180, 0]];

/** The side of a box that no moon of an orbit leaves. */
const ORBIT_PIXELS = 2 * ARM.at(-1)![0] + MOON_PIXELS;

export type HazardKind = "rock" | "gate" | "meteor" | "moon";

/** A box, placed by its centre. */
export interface Hazard extends Readonly<Point> {
  readonly kind: HazardKind;
  readonly width: number;
  readonly height: number;
}

/** How long ago this beat last began: from 0 up to `BAR`. */
export function sinceBeat(clock: number, beat: number): number {
  return (clock + BAR - beat * BEAT) % BAR;
}

export function isShut({ beat }: Gate, clock: number): boolean {
  return sinceBeat(clock, beat) < BEAT;
}

/** The centres of a launcher's meteors. */
export function meteorsOf({ x, y, way, range, beat }: Launcher, clock: number): Point[] {
  const meteors: Point[] = [];
  for (let flown = sinceBeat(clock, beat); flown < range; flown += BAR) {
    meteors.push({ x: x + WAYS[way].x * flown, y: y + WAYS[way].y * flown });
  }
  return meteors;
}

/** Bhaskara's sine, good to a 600th, of an angle in rounds. `Math.sin` differs between engines. */
function sine(rounds: number): number {
  const halves = 2 * (rounds - Math.floor(rounds));
  const arch = halves % 1 * (1 - halves % 1);
  return (halves < 1 ? 16 : -16) * arch / (5 - 4 * arch);
}

export function moonRadii({ arm }: Orbit): number[] {
  return [...new Set((arm ? ARM : RING).map(([radius]) => radius))];
}

/** The centres of an orbit's moons. The first starts straight above its planet. */
export function moonsOf({ x, y, arm, turn }: Orbit, clock: number): Point[] {
  return (arm ? ARM : RING).map(([radius, lead]) => {
    const rounds = clock % ROUND / ROUND + lead;
    return {
      x: x + turn * Math.round(radius * sine(rounds)),
      y: y - Math.round(radius * sine(rounds + 1 / 4)),
    };
  });
}

function square(kind: HazardKind, { x, y }: Point, side: number): Hazard {
  return { kind, x, y, width: side, height: side };
}

function beamOf({ x, y, upright, length }: Gate): Hazard {
  const [width, height] = upright ? [BEAM_PIXELS, length] : [length, BEAM_PIXELS];
  return { kind: "gate", x, y, width, height };
}

/** The beams, meteors and moons after so many ticks. */
export function hazardsAt({ rate, gates, launchers, orbits }: Layout, ticks: number): Hazard[] {
  const clock = ticks * rate;
  const hazards: Hazard[] = [];
  for (const gate of gates) if (isShut(gate, clock)) hazards.push(beamOf(gate));
  for (const launcher of launchers) {
    for (const at of meteorsOf(launcher, clock)) hazards.push(square("meteor", at, METEOR_PIXELS));
  }
  for (const orbit of orbits) {
    for (const at of moonsOf(orbit, clock)) hazards.push(square("moon", at, MOON_PIXELS));
  }
  return hazards;
}

/** Of those, and of the rocks, the ones that leave a ship with this centre no more than this gap. */
export function hazardsWithin(layout: Layout, ticks: number, ship: Point, gap: number): Hazard[] {
  const clock = ticks * layout.rate;
  const hazards: Hazard[] = [];
  const isNear = (distance: number, side: number): boolean =>
    Math.abs(distance) <= gap + (SHIP_PIXELS + side) / 2;
  for (const gate of layout.gates) {
    const across = gate.upright ? ship.x - gate.x : ship.y - gate.y;
    if (isNear(across, BEAM_PIXELS) && isShut(gate, clock)) hazards.push(beamOf(gate));
  }
  for (const launcher of layout.launchers) {
    const across = launcher.way % 2 === 1 ? ship.x - launcher.x : ship.y - launcher.y;
    if (!isNear(across, METEOR_PIXELS)) continue;
    for (const at of meteorsOf(launcher, clock)) hazards.push(square("meteor", at, METEOR_PIXELS));
  }
  for (const orbit of layout.orbits) {
    if (!isNear(ship.x - orbit.x, ORBIT_PIXELS) || !isNear(ship.y - orbit.y, ORBIT_PIXELS)) {
      continue;
    }
    for (const at of moonsOf(orbit, clock)) hazards.push(square("moon", at, MOON_PIXELS));
  }
  hazards.push(...rocksNear(layout, ship));
  return hazards.filter((hazard) => gapTo(ship, hazard) <= gap);
}

/** `hazardsAt` for a careful pilot, who takes a gate as shut for some ticks before and after it is. */
export function hazardsAround(layout: Layout, ticks: number, slackTicks: number): Hazard[] {
  const isShutAt = (gate: Gate, when: number): boolean => isShut(gate, when * layout.rate);
  const nearlyShut = layout.gates.filter((gate) =>
    !isShutAt(gate, ticks) &&
    (isShutAt(gate, ticks - slackTicks) || isShutAt(gate, ticks + slackTicks))
  );
  return [...hazardsAt(layout, ticks), ...nearlyShut.map(beamOf)];
}

/** The solid things in the nine cells round a place. */
export function rocksNear({ solid }: Layout, at: Point): Hazard[] {
  const middle = cellAt(at);
  const rocks: Hazard[] = [];
  for (let row = middle.row - 1; row <= middle.row + 1; row++) {
    for (let column = middle.column - 1; column <= middle.column + 1; column++) {
      const cell = { column, row };
      if (!isInside(cell) || !solid[indexOf(cell)]) continue;
      rocks.push(square("rock", cellCentre(cell), ROCK_PIXELS));
    }
  }
  return rocks;
}

/** The clear space round a ship with this centre: 0 when they only touch, and less on a hit. */
export function gapTo(ship: Point, { x, y, width, height }: Hazard): number {
  return Math.max(Math.abs(ship.x - x) - width / 2, Math.abs(ship.y - y) - height / 2) -
    SHIP_PIXELS / 2;
}

/** The least `gapTo` any of the hazards. */
export function clearance(ship: Point, hazards: readonly Hazard[]): number {
  let least = Infinity;
  for (const hazard of hazards) least = Math.min(least, gapTo(ship, hazard));
  return least;
}
