/** Meteor Evader: keep the ship clear of the meteors for as long as you can. */

import { createRandom } from "../../../engine/random.ts";
import { IDLE, type Input, type Rules } from "../../../engine/rules.ts";
import { FIELD_PIXELS, gap, keepInside, SHIP_PIXELS } from "./field.ts";
import { INPUT_COUNT, moveX, moveY } from "./input.ts";
import { fly, hasLeft } from "./meteor.ts";
import type { Event, State } from "./state.ts";
import { createWave, WARNING_TICKS, WAVE_TICKS, waveAt } from "./waves.ts";

/** A meteor that comes this close and goes away again is a near miss. */
const NEAR_MISS_PIXELS = 16;

type Events = readonly Event[];

const NO_EVENTS: Events = [];

function start(seed: number): State {
  const random = createRandom(seed);
  const middle = (FIELD_PIXELS - SHIP_PIXELS) / 2;
  return {
    random,
    ticks: 0,
    ship: { x: middle, y: middle, size: SHIP_PIXELS },
    moved: { x: 0, y: 0 },
    coming: createWave(random, 1),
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

/** Draws up each wave in time for its first marker, and lets in the meteors that are due. */
function spawn(state: State): Events {
  const { ticks, coming } = state;
  let events = NO_EVENTS;
  if (ticks % WAVE_TICKS === 0) events = [{ kind: "wave", wave: waveAt(ticks) }];
  if (ticks % WAVE_TICKS === WAVE_TICKS - WARNING_TICKS) {
    coming.push(...createWave(state.random, waveAt(ticks) + 1));
  }
  while (coming.length > 0 && coming[0].enters <= ticks) {
    const meteor = coming.shift()!;
    state.meteors.push(meteor);
    events = [...events, { kind: "spawn", meteor }];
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
    if (clearance < 0) state.hit = meteor;
    if (meteor.close && !close) {
      state.nearMisses++;
      events = [...events, { kind: "near-miss", meteor }];
    }
    meteor.close = close;
    if (gone) meteors.splice(at, 1);
  }
  return state.hit ? [...events, { kind: "crash", meteor: state.hit }] : events;
}

export const classic: Rules<State, Event> = {
  accepts: (input) => Number.isInteger(input) && input >= IDLE && input < INPUT_COUNT,
  start,
  waits: (state, inputs) => state.ticks === 0 && inputs[0] === IDLE,
  step,
  score: (state) => state.ticks,
  outcome: (state) => state.hit ? { score: state.ticks, ending: "crashed" } : undefined,
};
