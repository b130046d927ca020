/** Draws a course. Rocks, and the bodies and tracks of the other pieces, are in the backdrop. */

import { type Course, placedOn } from "../../../../engine/course/course.ts";
import { SHAPE_SIDE } from "../../../../engine/course/picture.ts";
import { paintShape } from "../../../../stage/shape_sprite.ts";
import type { Moment, Painter, View } from "../../../../stage/view.ts";
import { HULL, VOID } from "../../colors.ts";
import { art, tracks } from "../../course/art.ts";
import { numberAfter, WELL_PIXELS } from "../../course/flight.ts";
import { CELL_PIXELS, cellCentre, WAYS } from "../../course/grid.ts";
import {
  BAR,
  BEAT,
  clearance,
  type Hazard,
  hazardsAt,
  isShut,
  meteorsOf,
  moonsOf,
  sinceBeat,
} from "../../course/hazards.ts";
import {
  type Gate,
  type Launcher,
  LAUNCHERS,
  layoutOf,
  ORBITS,
  ROCK,
  type Well,
  WELLS,
} from "../../course/layout.ts";
import { GATE_COLORS, METEOR_COLORS } from "../../course/shapes.ts";
import type { State } from "../../course/state.ts";
import { worlds } from "../../course/worlds.ts";
import { centreOf, FIELD_PIXELS, type Point } from "../../rules/field.ts";
import { ALARM_PIXELS, drawShip, drawWreck, shipCentre, shipView } from "../ship.ts";
import * as shipArt from "../sprites.ts";
import { sceneryOf } from "./scenery.ts";
import * as sprites from "./sprites.ts";

/** A launcher glows for this long before it fires, on the course's clock. */
const CHARGE = 180;

const RIPPLES = 2;
const RIPPLE_SECONDS = 1.6;

/** The point of a hazard that is nearest to the ship. */
export function nearestPoint(ship: Point, { x, y, width, height }: Hazard): Point {
  return {
    x: Math.max(x - width / 2, Math.min(x + width / 2, ship.x)),
    y: Math.max(y - height / 2, Math.min(y + height / 2, ship.y)),
  };
}

function drawWell(painter: Painter, { x, y, pull }: Well, seconds: number): void {
  const form = pull > 0 ? 0 : 1;
  for (let ring = 0; ring < RIPPLES; ring++) {
    const age = (seconds / RIPPLE_SECONDS + (ring + .5) / RIPPLES) % 1;
    const radius = 50 + (WELL_PIXELS - 50) * (pull > 0 ? 1 - age * age : age * (2 - age));
    painter.sprite(sprites.ripples[form], x, y, {
      scale: 2 * radius / sprites.ripples[form].width,
      angle: ring * 15,
      opacity: .8 * Math.sin(age * Math.PI),
    });
  }
}

/** While a gate is open, two threads grow from its posts. It shuts when they meet. */
function drawGate(painter: Painter, gate: Gate, clock: number): void {
  const { x, y, upright, length, beat } = gate;
  const tint = GATE_COLORS[beat];
  const angle = upright ? 90 : 0;
  const gone = sinceBeat(clock, beat) % BEAT / BEAT;
  if (isShut(gate, clock)) {
    painter.sprite(sprites.beam, x, y, { width: length, angle, tint });
    // Its white core burns down, and is gone when it opens.
    painter.sprite(sprites.beam, x, y, { width: length * (1 - gone), height: 16, angle });
    return;
  }
  const way = WAYS[Number(upright)];
  const width = gone * length / 2;
  for (const side of [-1, 1]) {
    const out = side * (length - width) / 2;
    const look = { width, angle, tint, opacity: .5 + gone / 2 };
    painter.sprite(sprites.thread, x + way.x * out, y + way.y * out, look);
  }
}

function drawLauncher(painter: Painter, launcher: Launcher, clock: number): void {
  const { x, y, way, beat } = launcher;
  const ahead = WAYS[way];
  const charge = 1 - (BAR - sinceBeat(clock, beat)) / CHARGE;
  if (charge > 0) {
    const look = { scale: .4 + charge, opacity: charge, tint: METEOR_COLORS[beat] };
    painter.sprite(sprites.spark, x + ahead.x * 24, y + ahead.y * 24, look);
  }
  for (const at of meteorsOf(launcher, clock)) {
    // It swells as it leaves the launcher's body, so that no tail shows behind that.
    const scale = Math.min(1, .3 + .7 * Math.abs(at.x - x + at.y - y) / CELL_PIXELS);
    const lead = sprites.METEOR_LEAD_PIXELS * scale;
    const look = { angle: way * 90, scale };
    painter.sprite(sprites.meteors[beat], at.x - ahead.x * lead, at.y - ahead.y * lead, look);
  }
}

/** A star whose turn has not come is hollow, and only the next in turn is bright. */
function drawStars(painter: Painter, { stars }: State, seconds: number): void {
  const due = numberAfter(stars, 0);
  const next = numberAfter(stars, due);
  for (const { x, y, number } of stars) {
    if (number <= due) {
      const sway = Math.sin(seconds * 4 + (x + y) / 90);
      painter.sprite(sprites.stars[number], x, y, { scale: 1.04 + sway / 16, angle: sway * 6 });
    } else {
      const look = number === next ? { scale: .95, opacity: .9 } : { scale: .75, opacity: .5 };
      painter.sprite(sprites.waitingStars[number - 1], x, y, look);
    }
  }
}

function drawCrash(painter: Painter, state: State, hit: Hazard, { blend, seconds }: Moment): void {
  const { x, y } = nearestPoint(centreOf(state.ship), hit);
  painter.rect(0, 0, FIELD_PIXELS, FIELD_PIXELS, VOID, .3);
  painter.sprite(shipArt.spotlight, x, y, { angle: seconds * 20 });
  drawWreck(painter, shipCentre(state, blend));
  painter.sprite(shipArt.impact, x, y, { scale: .7, tint: HULL });
}

function draw(painter: Painter, state: State, moment: Moment): void {
  const { layout, ticks, hit } = state;
  const clock = Math.max(0, ticks - 1 + moment.blend) * layout.rate;
  for (const well of layout.wells) drawWell(painter, well, moment.seconds);
  drawStars(painter, state, moment.seconds);
  if (!hit) {
    const alarmed = clearance(centreOf(state.ship), hazardsAt(layout, ticks)) < ALARM_PIXELS;
    drawShip(painter, state, moment, alarmed || state.close);
  }
  for (const gate of layout.gates) drawGate(painter, gate, clock);
  for (const launcher of layout.launchers) drawLauncher(painter, launcher, clock);
  for (const orbit of layout.orbits) {
    for (const { x, y } of moonsOf(orbit, clock)) painter.sprite(sprites.moon, x, y);
  }
  if (hit) drawCrash(painter, state, hit, moment);
}

export function viewOf(course: Course): View<State> {
  const scenery = sceneryOf(worlds[course.world]);
  return {
    ...scenery,
    ...shipView,
    size: FIELD_PIXELS,
    sprites: [...Object.values(shipArt), ...sprites.all],
    fixedBackdrop: true,
    backdrop(pen) {
      scenery.backdrop(pen);
      paintShape(pen, tracks(layoutOf(course)), SHAPE_SIDE);
      for (const cell of placedOn(course, ROCK + LAUNCHERS + ORBITS + WELLS)) {
        const { x, y } = cellCentre(cell);
        pen.save();
        pen.translate(x, y);
        paintShape(pen, art.shape(cell.letter, { course, cell }), CELL_PIXELS);
        pen.restore();
      }
    },
    draw,
  };
}
