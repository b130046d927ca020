/** A course of Meteor Evader: pick up every star, and touch nothing else. */

import { type Course, placedOn } from "../../../engine/course/course.ts";
import { CLEARED, courseRules } from "../../../engine/course/rules.ts";
import type { Input } from "../../../engine/rules.ts";
import { centreOf, NEAR_MISS_PIXELS, type Point, SHIP_PIXELS } from "../rules/field.ts";
import { isMove, moveX, moveY } from "../rules/input.ts";
import { waitsForMove } from "../rules/state.ts";
import { flown, isInWell, reaches, shining } from "./flight.ts";
import { cellCentre } from "./grid.ts";
import { BEAT, gapTo, hazardsWithin } from "./hazards.ts";
import { kit } from "./kit.ts";
import { layoutOf, START } from "./layout.ts";
import type { Event, State } from "./state.ts";

function start(course: Course): State {
  const layout = layoutOf(course);
  const { x, y } = cellCentre(placedOn(course, START)[0]);
  return {
    ticks: 0,
    firstTick: 0,
    left: layout.stars.length,
    layout,
    ship: { x: x - SHIP_PIXELS / 2, y: y - SHIP_PIXELS / 2, size: SHIP_PIXELS },
    moved: { x: 0, y: 0 },
    stars: layout.stars,
    close: false,
    hit: null,
  };
}

function moveShip({ layout, ship, moved }: State, input: Input, events: Event[]): void {
  const from = centreOf(ship);
  const to = flown(layout, from, moveX(input), moveY(input));
  moved.x = to.x - from.x;
  moved.y = to.y - from.y;
  ship.x += moved.x;
  ship.y += moved.y;
  for (const well of layout.wells) {
    if (isInWell(to, well) && !isInWell(from, well)) events.push({ kind: "well", well });
  }
}

function strikeBeat({ layout: { rate, gates, launchers }, ticks }: State, events: Event[]): void {
  if (ticks * rate % BEAT !== 0) return;
  const beat = ticks * rate / BEAT % 2;
  const from = launchers.filter((launcher) => launcher.beat === beat);
  if (gates.some((gate) => gate.beat === beat)) events.push({ kind: "gates", beat });
  if (from.length > 0) events.push({ kind: "launch", from });
}

function collect(state: State, ship: Point, events: Event[]): void {
  if (!state.stars.some((star) => reaches(ship, star))) return;
  const before = shining(state.stars);
  for (const star of before.filter((star) => reaches(ship, star))) {
    state.stars = state.stars.filter((other) => other !== star);
    state.left = state.stars.length;
    const lit = shining(state.stars).filter((other) => !before.includes(other));
    events.push({ kind: "star", star, taken: state.layout.stars.length - state.left, lit });
  }
}

function collide(state: State, ship: Point, events: Event[]): void {
  const wasClose = state.close;
  const near = hazardsWithin(state.layout, state.ticks, ship, NEAR_MISS_PIXELS);
  state.close = near.length > 0;
  if (!state.close) return;
  const hazard = near.reduce((best, one) => gapTo(ship, one) < gapTo(ship, best) ? one : best);
  if (gapTo(ship, hazard) < 0) {
    state.hit = hazard;
    state.ending = "crashed";
    events.push({ kind: "crash", ship, hazard });
  } else if (!wasClose) events.push({ kind: "near-miss", ship, hazard });
}

/** The last star counts even if something hits the ship in the same tick. */
function step(state: State, [input]: readonly Input[]): Event[] {
  const events: Event[] = [];
  moveShip(state, input, events);
  strikeBeat(state, events);
  const ship = centreOf(state.ship);
  collect(state, ship, events);
  if (state.left > 0) collide(state, ship, events);
  else {
    state.ending = CLEARED;
    events.push({ kind: "cleared", ship });
  }
  return events;
}

export const rules = courseRules<State, Event>(kit, {
  accepts: isMove,
  waits: waitsForMove,
  start,
  step,
});
