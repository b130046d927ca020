/** A course of Meteor Evader: pick up every star, and touch nothing else. */

import { type Course, placedOn } from "../../../engine/course/course.ts";
import { CLEARED, courseRules } from "../../../engine/course/rules.ts";
import type { Input } from "../../../engine/rules.ts";
import { centreOf, NEAR_MISS_PIXELS, type Point, SHIP_PIXELS } from "../rules/field.ts";
import { isMove, moveX, moveY } from "../rules/input.ts";
import { waitsForMove } from "../rules/state.ts";
import { flown, isInWell, reaches, shining } from "./flight.ts";
import { cellCentre } from "./grid.ts";
import { BEAT, gapTo, hazardsAt, rocksNear } from "./hazards.ts";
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

function moveShip({ layout, ship, moved }: State, input: Input): Event[] {
  const from = centreOf(ship);
  const to = flown(layout, from, moveX(input), moveY(input));
  moved.x = to.x - from.x;
  moved.y = to.y - from.y;
  ship.x += moved.x;
  ship.y += moved.y;
  return layout.wells.filter((well) => isInWell(to, well) && !isInWell(from, well))
    .map((well) => ({ kind: "well", well }));
}

function strikeBeat({ layout: { rate, gates, launchers }, ticks }: State): Event[] {
  if (ticks * rate % BEAT !== 0) return [];
  const beat = ticks * rate / BEAT % 2;
  const from = launchers.filter((launcher) => launcher.beat === beat);
  const events: Event[] = [];
  if (gates.some((gate) => gate.beat === beat)) events.push({ kind: "gates", beat });
  if (from.length > 0) events.push({ kind: "launch", from });
  return events;
}

function collect(state: State, ship: Point): Event[] {
  const before = shining(state.stars);
  return before.filter((star) => reaches(ship, star)).map((star) => {
    state.stars = state.stars.filter((other) => other !== star);
    state.left = state.stars.length;
    const lit = shining(state.stars).filter((other) => !before.includes(other));
    return { kind: "star", star, taken: state.layout.stars.length - state.left, lit };
  });
}

function collide(state: State, ship: Point): Event[] {
  const wasClose = state.close;
  const [hazard] = [...hazardsAt(state.layout, state.ticks), ...rocksNear(state.layout, ship)]
    .filter((other) => gapTo(ship, other) <= NEAR_MISS_PIXELS)
    .sort((a, b) => gapTo(ship, a) - gapTo(ship, b));
  state.close = hazard !== undefined;
  if (!hazard) return [];
  if (gapTo(ship, hazard) >= 0) return wasClose ? [] : [{ kind: "near-miss", ship, hazard }];
  state.hit = hazard;
  state.ending = "crashed";
  return [{ kind: "crash", ship, hazard }];
}

/** The last star counts even if something hits the ship in the same tick. */
function step(state: State, [input]: readonly Input[]): Event[] {
  const events = [...moveShip(state, input), ...strikeBeat(state)];
  const ship = centreOf(state.ship);
  events.push(...collect(state, ship));
  if (state.left > 0) return [...events, ...collide(state, ship)];
  state.ending = CLEARED;
  return [...events, { kind: "cleared", ship }];
}

export const rules = courseRules<State, Event>(kit, {
  accepts: isMove,
  waits: waitsForMove,
  start,
  step,
});
