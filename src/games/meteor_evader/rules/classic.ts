/** Meteor Evader: keep the ship clear of the meteors for as long as you can. */

import { createRandom } from "../../../engine/random.ts";
import type { Input, Rules } from "../../../engine/rules.ts";
import { FIELD_PIXELS, gap, keepInside, NEAR_MISS_PIXELS, SHIP_PIXELS } from "./field.ts";
import { isMove, moveX, moveY } from "./input.ts";
import { fly, hasLeft, type Meteor } from "./meteor.ts";
import { type Event, type MeteorSighting, type State, waitsForMove } from "./state.ts";
import { createWave, describeWave, WARNING_TICKS } from "./waves.ts";

type Events = readonly Event[];

const NO_EVENTS: Events = [];

/** A later wave has the meteors that it has in a whole run, on a field cleared of earlier ones. */
function startAtWave(seed: number, number: number): State {
  const random = createRandom(seed);
  for (let skipped = 1; skipped < number; skipped++) createWave(random, skipped);
  const wave = describeWave(number);
  const middle = (FIELD_PIXELS - SHIP_PIXELS) / 2;
  return {
    random,
    ticks: wave.begins,
    firstTick: wave.begins,
    warningTicks: WARNING_TICKS,
    wave,
    ship: { x: middle, y: middle, size: SHIP_PIXELS },
    moved: { x: 0, y: 0 },
    coming: createWave(random, number),
    meteors: [],
    nearMisses: 0,
    hit: null,
  };
}

function moveShip({ ship, moved }: State, input: Input): void {
  moved.x = keepInside(ship.x + moveX(input)) - ship.x;
  moved.y = keepInside(ship.y + moveY(input)) - ship.y;
  ship.x += moved.x;
  ship.y += moved.y;
}

function sighting({ x, y, size, color, enters }: Meteor): MeteorSighting {
  return { x, y, size, color, enters };
}

/** Draws up each wave in time for its first marker, and lets in the meteors that are due. */
function spawn(state: State): Events {
  const { ticks, coming } = state;
  let events = NO_EVENTS;
  if (ticks === state.wave.ends) {
    state.wave = describeWave(state.wave.number + 1);
    events = [{ kind: "wave", wave: state.wave.number, ship: { ...state.ship } }];
  }
  if (ticks === state.wave.ends - state.warningTicks) {
    coming.push(...createWave(state.random, state.wave.number + 1));
  }
  while (coming.length > 0 && coming[0].enters <= ticks) {
    const meteor = coming.shift()!;
    state.meteors.push(meteor);
    events = [...events, { kind: "spawn", meteor: sighting(meteor), waveSize: state.wave.size }];
  }
  return events;
}

function step(state: State, inputs: readonly Input[]): Events {
  state.ticks++;
  moveShip(state, inputs[0]);
  let events = spawn(state);
  const { meteors, ship } = state;
  for (let at = meteors.length - 1; at >= 0; at--) {
    const meteor = meteors[at];
    fly(meteor, state.ticks);
    const clearance = gap(ship, meteor);
    const gone = hasLeft(meteor);
    const close = clearance <= NEAR_MISS_PIXELS && !gone;
    if (clearance < 0) state.hit = { ...meteor, from: { ...meteor.from } };
    if (meteor.close && !close) {
      state.nearMisses++;
      events = [...events, {
        kind: "near-miss",
        seat: 0,
        meteor: sighting(meteor),
        ship: { ...ship },
      }];
    }
    meteor.close = close;
    if (gone) meteors.splice(at, 1);
  }
  if (!state.hit) return events;
  return [...events, { kind: "crash", seat: 0, meteor: sighting(state.hit), ship: { ...ship } }];
}

export const classic: Rules<State, Event> = {
  accepts: isMove,
  start: (seed) => startAtWave(seed, 1),
  waits: waitsForMove,
  step,
  score: (state) => state.ticks,
  outcome: (state) => state.hit ? { score: state.ticks, ending: "crashed" } : undefined,
  levels: { name: "Wave", current: (state) => state.wave.number, start: startAtWave },
};
