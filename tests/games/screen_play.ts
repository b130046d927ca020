/** Plays a run through every part of its screen, with no browser. */

import assert from "node:assert/strict";
import { below, createRandom } from "../../src/engine/random.ts";
import { MAX_INPUT } from "../../src/engine/rules.ts";
import { advance, startRun, TIME_LIMIT } from "../../src/engine/run.ts";

/** A frame is shown at each event, and at every so many ticks between. */
const FRAME_TICKS = 13;

/** A run that lasts longer is left there. */
const MOST_TICKS = 6000;

const WORDS = { device: "touch", steer: "Swipe", go: (way) => `Swipe ${way}`, act: () => "Tap" };

/** Every number is finite, and no text shows a value that was not there. */
export function assertSound(value) {
  if (typeof value === "number") {
    if (!Number.isFinite(value)) assert.fail(`The number ${value}`);
  } else if (typeof value === "string") {
    if (/NaN|undefined|null|Infinity|\[object|[−+]-|[{}]/.test(value)) {
      assert.fail(`The text "${value}"`);
    }
  } else if (value && typeof value === "object") {
    for (const key in value) {
      assertSound(value[key]);
    }
  }
}

const effects = Object.fromEntries(
  ["sound", "burst", "ring", "shake", "vibrate", "pop", "banner"].map((
    name,
  ) => [name, (...args) => {
    assert.notEqual(args[0], undefined, `${name} was given nothing`);
    assertSound(args);
  }]),
);

function painterFor(view) {
  const sprites = new Set(view.sprites);
  return {
    calls: 0,
    sprite(sprite, x, y, how) {
      this.calls++;
      if (!sprites.has(sprite)) assert.fail("A sprite that the view does not list");
      assertSound(x + y);
      assertSound(how);
    },
    rect(x, y, width, height) {
      this.calls++;
      assertSound(x + y + width + height);
    },
  };
}

/** Holds any input that the rules take for a while, and so meets what no sensible player does. */
export function masher(rules, seed) {
  const random = createRandom(seed);
  const inputs = Array.from({ length: MAX_INPUT + 1 }, (_, input) => input).filter(rules.accepts);
  let held = 0;
  return { input: () => held = below(random, 12) ? held : inputs[below(random, inputs.length)] };
}

/** Gives the run, and the most calls of the painter that a frame took. */
export function playThroughScreen(screen, revisions, setup, sources, mostTicks = MOST_TICKS) {
  const run = startRun(revisions, setup, sources.length);
  const { view } = screen;
  const painter = painterFor(view);
  const controllers = sources.map((_, seat) => screen.controls.controller(seat));
  let calls = 0;
  function show({ state, ticks, outcome }) {
    const moment = { blend: outcome ? 1 : ticks % 5 / 4, seconds: ticks / 60 };
    painter.calls = 0;
    view.draw(painter, state, moment);
    calls = Math.max(calls, painter.calls);
    view.drawGhost(painter, state, moment);
    assertSound([screen.readout(state), screen.tempo?.(state), view.backdropVersion?.(state)]);
    controllers.forEach((controller, seat) => {
      assertSound([view.piece?.(state, moment, seat), controller.actionStatus?.(state)]);
      if (!outcome) assertSound(screen.coach(state, WORDS, setup.seed % 2 === 0, seat));
    });
  }
  try {
    show(run);
    for (let turn = 0; !run.outcome && turn < mostTicks; turn++) {
      const events = advance(run, sources.map((source) => source.input(run.state))) ?? [];
      for (const event of events) screen.react(event, run.state, effects);
      if (events.length > 0 || run.outcome || turn % FRAME_TICKS === 0) show(run);
    }
    if (run.outcome && run.outcome.ending !== TIME_LIMIT) {
      const ending = screen.ending(run.state, run.outcome);
      assert.ok(ending.title);
      assertSound(ending);
    }
    return { run, calls };
  } catch (cause) {
    throw new Error(`At tick ${run.ticks} of ${JSON.stringify(setup)}`, { cause });
  }
}
