/** Whole runs of every mode, revision and course, through every part of their screens. */

import assert from "node:assert/strict";
import { courseSetup, dailyCourse } from "../../src/engine/course/courses.ts";
import { SKILL_NAMES } from "../../src/engine/human.ts";
import { newestRevision } from "../../src/engine/modes.ts";
import { below, createRandom } from "../../src/engine/random.ts";
import { MAX_INPUT } from "../../src/engine/rules.ts";
import { advance, startRun, TIME_LIMIT } from "../../src/engine/run.ts";
import { decodeTrack, playTrack } from "../../src/engine/track.ts";
import { catalog } from "../../src/games/catalog.ts";
import { games } from "../../src/games/rules.ts";

/** `SCREEN_RUNS=200` takes a long look. */
const RUNS = Number(Deno.env.get("SCREEN_RUNS") ?? 6);

/** A frame is shown at each event, and at every so many ticks between. */
const FRAME_TICKS = 13;

/** A run that lasts longer is left there. */
const MOST_TICKS = 6000;

const WORDS = { device: "touch", steer: "Swipe", go: (way) => `Swipe ${way}`, act: () => "Tap" };

/** Every number is finite, and no text shows a value that was not there. */
function assertSound(value) {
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
    sprite(sprite, x, y, how) {
      if (!sprites.has(sprite)) assert.fail("A sprite that the view does not list");
      assertSound(x + y);
      assertSound(how);
    },
    rect: (x, y, width, height) => assertSound(x + y + width + height),
  };
}

/** Holds any input that the rules take for a while, and so meets what no sensible player does. */
function masher(rules, seed) {
  const random = createRandom(seed);
  const inputs = Array.from({ length: MAX_INPUT + 1 }, (_, input) => input).filter(rules.accepts);
  let held = 0;
  return { input: () => held = below(random, 12) ? held : inputs[below(random, inputs.length)] };
}

function playThroughScreen(screen, revisions, setup, sources) {
  const run = startRun(revisions, setup, sources.length);
  const { view } = screen;
  const painter = painterFor(view);
  const controllers = sources.map((_, seat) => screen.controls.controller(seat));
  function show({ state, ticks, outcome }) {
    const moment = { blend: outcome ? 1 : ticks % 5 / 4, seconds: ticks / 60 };
    view.draw(painter, state, moment);
    view.drawGhost(painter, state, moment);
    assertSound([screen.readout(state), screen.tempo?.(state), view.backdropVersion?.(state)]);
    controllers.forEach((controller, seat) => {
      assertSound([view.piece?.(state, moment, seat), controller.actionStatus?.(state)]);
      if (!outcome) assertSound(screen.coach(state, WORDS, setup.seed % 2 === 0, seat));
    });
  }
  try {
    show(run);
    for (let turn = 0; !run.outcome && turn < MOST_TICKS; turn++) {
      const events = advance(run, sources.map((source) => source.input(run.state))) ?? [];
      for (const event of events) screen.react(event, run.state, effects);
      if (events.length > 0 || run.outcome || turn % FRAME_TICKS === 0) show(run);
    }
    if (!run.outcome || run.outcome.ending === TIME_LIMIT) return;
    const ending = screen.ending(run.state, run.outcome);
    assert.ok(ending.title);
    assertSound(ending);
  } catch (cause) {
    throw new Error(`At tick ${run.ticks} of ${JSON.stringify(setup)}`, { cause });
  }
}

for (const { about, load, loadCourses } of catalog) {
  const game = games.find((one) => one.about.id === about.id);

  for (const mode of about.modes) {
    Deno.test(`${about.id}/${mode.id} plays through its screen, in every revision`, async () => {
      const { revisions, screen, loadScenery } = (await load()).default;
      for (let revision = 1; revision <= newestRevision(mode); revision++) {
        for (let seed = 0; seed < RUNS; seed++) {
          const setup = {
            game: about.id,
            mode: mode.id,
            revision,
            seed,
            origin: { kind: "fresh" },
          };
          const seats = (source) => Array.from({ length: mode.players }, (_, seat) => source(seat));
          const skill = SKILL_NAMES[seed % 2];
          const humans = seats((seat) => game.human({ ...setup, seat, skill }));
          playThroughScreen(screen(mode.id), revisions, setup, humans);
          const mashers = seats((seat) =>
            masher(revisions[mode.id][revision - 1], 2 * seed + seat)
          );
          const inScenery = await loadScenery?.(mode.id, seed % 3) ?? screen(mode.id);
          playThroughScreen(inScenery, revisions, setup, mashers);
        }
      }
    });
  }

  if (!loadCourses) continue;
  Deno.test(`${about.id}'s Tour and a week of its challenges play through their screens`, async () => {
    const courses = (await loadCourses()).default;
    const week = [1, 2, 3, 4, 5, 6, 7].map((day) => dailyCourse(courses, `2027-03-0${day}`));
    for (const [at, { course, route }] of [...courses.tour, ...week].entries()) {
      const play = (source) =>
        playThroughScreen(
          courses.screen(course),
          { course: [courses.rules] },
          courseSetup(course),
          [source],
        );
      play(playTrack(decodeTrack(route)));
      for (let seed = 0; seed < RUNS / 6; seed++) play(masher(courses.rules, 1000 * seed + at));
    }
  });
}
