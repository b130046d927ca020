import assert from "node:assert/strict";
import cartridge from "../../../src/games/meteor_evader/cartridge.ts";
import { rocks } from "../../../src/games/meteor_evader/screen/rocks.ts";
import { classic } from "../../../src/games/meteor_evader/rules/classic.ts";
import { moveInput } from "../../../src/games/meteor_evader/rules/input.ts";
import { CRUNCH, SPAWN } from "../../../src/games/meteor_evader/screen/sounds.ts";
import { hull } from "../../../src/games/meteor_evader/screen/sprites.ts";
import { stepsOf } from "../../../src/stage/song.ts";
import { emptySky, hold, median, onlooker, place } from "./scenes.ts";

const screen = cartridge.screen("classic");
const words = { device: "touch", steer: "Drag", go: (way) => `Swipe ${way}`, act: () => "Tap" };

/** The sounds, each with its options, that answer these events. */
function soundsOf(events) {
  const heard = [];
  const effects = new Proxy({}, {
    get: (_, name) => (sound, options) => name === "sound" && heard.push({ sound, ...options }),
  });
  // Effects get no state, which may have moved on: all that they need is in the event.
  for (const event of events) screen.react(event, undefined, effects);
  return heard;
}

function paint(state, blend = 1) {
  const calls = [];
  const painter = {
    sprite: (sprite, x, y, placement) => calls.push({ sprite, x, y, ...placement }),
    rect: (x, y, width, height) => calls.push({ x, y, width, height }),
  };
  screen.view.draw(painter, state, { blend, seconds: 0 });
  return calls;
}

Deno.test("must: a timer shows the time survived", () => {
  const state = onlooker(1);
  hold(state, 741);
  assert.equal(screen.readout(state).figures.find(({ key }) => key === "time").value, "12.35");
});

Deno.test("must: a sound plays at each meteor's spawn", () => {
  const state = onlooker(1);
  const heard = soundsOf(hold(state, 600));
  assert.equal(heard.filter(({ sound }) => sound === SPAWN).length, 3 + 4);
});

Deno.test("must: a crash sound plays at the collision", () => {
  const state = emptySky();
  place(state, { x: 359, y: 390, vx: 1 });
  assert.deepEqual(soundsOf(hold(state, 1)), []);
  assert.equal(soundsOf(hold(state, 1))[0].sound, CRUNCH);
});

Deno.test("the spawns of a large wave together are no louder than those of a small one", () => {
  const state = onlooker(1);
  const energies = Array.from(
    { length: 40 },
    () =>
      soundsOf(hold(state, 300)).filter(({ sound }) => sound === SPAWN)
        .reduce((sum, { volume }) => sum + volume * volume, 0),
  );
  assert.ok(Math.max(...energies) < energies[3] * 1.01);
});

Deno.test("the music's voices loop together, stay in A minor, and quicken with the waves", () => {
  const voices = screen.music.voices.map(stepsOf);
  assert.deepEqual(voices.map((steps) => steps.length), [64, 64, 128]);
  for (const note of voices.flat().filter((note) => note !== null)) {
    assert.ok([0, 2, 3, 5, 7, 8, 10].includes((note + 12) % 12), `note ${note}`);
  }
  const tempos = [1, 13, 25].map((wave) => screen.tempo(classic.levels.start(1, wave)));
  assert.ok(tempos[0] === 1 && tempos[1] > 1.2 && tempos[2] > tempos[1]);
});

Deno.test("the crash is drawn with ship and meteor exactly on their boxes", () => {
  const state = emptySky();
  const { shape, color } = place(state, { x: 327, y: 370, size: 50, vx: 1.5, vy: .25 });
  hold(state, 3);
  assert.ok(state.hit);
  const calls = paint(state);
  const sprite = rocks[shape][color];
  assert.deepEqual(calls.filter((call) => call.sprite === sprite), [
    { sprite, x: 331 + 25, y: 370 + 25, width: 50, height: 50 },
  ]);
  assert.deepEqual(calls.find((call) => call.sprite === hull), { sprite: hull, x: 400, y: 400 });
});

Deno.test("for five minutes a frame takes under 110 calls, with listed sprites at real places", () => {
  const state = onlooker(3);
  while (state.ticks < 5 * 3600) {
    hold(state, 7);
    const calls = paint(state, .5);
    assert.ok(calls.length < 110, `${calls.length} calls at tick ${state.ticks}`);
    for (const { sprite, x, y } of calls) {
      assert.ok(Number.isFinite(x + y) && (!sprite || screen.view.sprites.includes(sprite)));
    }
  }
});

Deno.test("the coach says how to start to everyone, and after that speaks to novices only", () => {
  const state = classic.start(1);
  assert.equal(screen.coach(state, words, false, 0).text, "Drag anywhere to start");
  hold(state, 1);
  assert.equal(screen.coach(state, words, false, 0), undefined);
  assert.ok(screen.coach(state, words, true, 0));
});

Deno.test("a novice who does as the coach says, a third of a second late, outlives the first wave", () => {
  const moves = { up: [0, -4], right: [4, 0], down: [0, 4], left: [-4, 0] };
  function survivors(heeds) {
    return Array.from({ length: 100 }, (_, seed) => {
      const state = classic.start(seed);
      const inputs = Array(20).fill(0);
      while (state.ticks < 300 && !state.hit) {
        const way = heeds && screen.coach(state, words, true, 0)?.direction;
        inputs.push(way ? moveInput(...moves[way]) : 0);
        hold(state, 1, inputs.shift());
      }
      return state;
    }).filter(({ hit }) => !hit).length;
  }
  const [heeding, still] = [survivors(true), survivors(false)];
  assert.ok(heeding >= 85 && still < 60, `${heeding} who heed and ${still} who do not`);
});

Deno.test("in practice the coach calls dodges in any wave, and heeding them pays", () => {
  const moves = { up: [0, -4], right: [4, 0], down: [0, 4], left: [-4, 0] };
  function medianTicks(practice) {
    return median(Array.from({ length: 30 }, (_, seed) => {
      const state = classic.levels.start(seed, 4);
      assert.equal(screen.coach(state, words, true, 0, practice).text, "Drag anywhere to start");
      const inputs = Array(15).fill(0);
      while (!state.hit) {
        const way = screen.coach(state, words, true, 0, practice)?.direction;
        inputs.push(way ? moveInput(...moves[way]) : 0);
        hold(state, 1, inputs.shift());
      }
      return state.ticks - state.firstTick;
    }));
  }
  const [coached, alone] = [medianTicks(true), medianTicks(false)];
  assert.ok(coached > 4 * alone, `${coached} ticks with the coach and ${alone} without`);
});

Deno.test("the ship's piece and any ghost are where its hull is drawn, between ticks too", () => {
  const state = emptySky();
  hold(state, 3, moveInput(6, -2));
  const moment = { blend: .5, seconds: 0 };
  const { x, y } = paint(state, .5).find(({ sprite }) => sprite === hull);
  assert.deepEqual(screen.view.piece(state, moment, 0), { x: 415, y: 395, angle: 0, size: 40 });
  const placed = [];
  screen.view.drawGhost({ sprite: (_, ...at) => placed.push(at) }, state, moment);
  assert.deepEqual([[x, y], ...placed], [[415, 395], [415, 395]]);
});

Deno.test("each of the coach's calls stays for 0.4 s or more, so that it can be read", () => {
  const lengths = [];
  for (let seed = 0; seed < 20; seed++) {
    const state = classic.levels.start(seed, 6);
    let shown = { since: 0 };
    while (!state.hit) {
      const direction = screen.coach(state, words, true, 0, true)?.direction;
      if (direction !== shown.direction) {
        if (shown.direction) lengths.push(state.ticks - shown.since);
        shown = { direction, since: state.ticks };
      }
      hold(state, 1, moveInput(Math.floor(state.ticks / 40) % 2 ? 3 : -3, 0));
    }
  }
  assert.ok(lengths.length > 20 && Math.min(...lengths) >= 24, `${lengths}`);
});
