import assert from "node:assert/strict";
import { classic } from "../../../src/games/meteor_evader/rules/classic.ts";
import { moveInput } from "../../../src/games/meteor_evader/rules/input.ts";
import { announced } from "../../../src/games/meteor_evader/rules/state.ts";
import { emptySky, hold, onlooker, place, sample } from "./scenes.ts";

const inwardSpeed = ({ edge, vx, vy }) =>
  ({ top: vy, right: -vx, bottom: -vy, left: vx })[edge] / 16;

Deno.test("must: each meteor comes from a random one of the four edges", () => {
  const meteors = sample(8);
  for (const edge of ["top", "right", "bottom", "left"]) {
    const own = meteors.filter((meteor) => meteor.edge === edge);
    assert.ok(Math.abs(own.length / meteors.length - 1 / 4) < .04, edge);
    for (const { x, y, size } of own) {
      const [outside, along] = {
        top: [y + size, x],
        right: [x - 800, y],
        bottom: [y - 800, x],
        left: [x + size, y],
      }[edge];
      assert.equal(outside, 0);
      assert.ok(along >= 0 && along + size <= 800);
    }
  }
});

Deno.test("must: each meteor moves toward the centre, at a random speed on each axis", () => {
  const meteors = sample(1);
  for (const { x, y, size, vx, vy } of meteors) {
    assert.ok(vx !== 0 && vy !== 0);
    // Within half a pixel of the middle, either way leads toward it.
    assert.ok((400 - x - size / 2) * Math.sign(vx) >= -.5);
    assert.ok((400 - y - size / 2) * Math.sign(vy) >= -.5);
  }
  const fromTop = meteors.filter(({ edge }) => edge === "top");
  assert.ok(new Set(fromTop.map(({ vx }) => vx)).size > 25);
  assert.ok(new Set(fromTop.map(({ vy }) => vy)).size > 25);
});

Deno.test("must: meteors come in every size from 20 by 20 to 60 by 60, and no other", () => {
  const sizes = [...new Set(sample(8).map(({ size }) => size))].sort();
  assert.deepEqual(sizes, Array.from({ length: 41 }, (_, extra) => 20 + extra));
});

Deno.test("must: meteors differ in colour and shape", () => {
  assert.equal(new Set(sample(8).map(({ shape, color }) => `${shape} ${color}`)).size, 4 * 5);
});

Deno.test("must: new meteors come every 5 seconds, and more each time", () => {
  const state = onlooker(7);
  for (let wave = 1; wave <= 40; wave++) {
    const spread = Math.min(30 * wave, 300);
    const early = hold(state, spread);
    const late = hold(state, 300 - spread);
    assert.equal(early.filter(({ kind }) => kind === "spawn").length, wave + 2);
    assert.equal(late.filter(({ kind }) => kind === "spawn").length, 0);
    const calls = [...early, ...late].filter(({ kind }) => kind === "wave");
    assert.deepEqual(calls, [{ kind: "wave", wave: wave + 1, ship: state.ship }]);
  }
});

Deno.test("must: the longer the ship survives, the faster the meteors move", () => {
  for (const [wave, least, most] of [[1, 2, 4], [13, 3, 6], [25, 4, 8], [49, 6, 12]]) {
    const speeds = sample(wave).map(inwardSpeed);
    assert.ok(Math.abs(Math.min(...speeds) - least) < .2, `wave ${wave}`);
    assert.ok(Math.abs(Math.max(...speeds) - most) < .2, `wave ${wave}`);
  }
});

Deno.test("a marker shows each meteor for 45 ticks, and the first wave's during the wait", () => {
  const state = onlooker(5);
  assert.equal(announced(state).length, 3);
  const marked = new Map();
  while (state.ticks < 6000) {
    for (const { enters } of announced(state)) marked.set(enters, (marked.get(enters) ?? 0) + 1);
    for (const { kind, meteor } of hold(state, 1)) {
      if (kind === "spawn") assert.equal(marked.get(meteor.enters), Math.min(45, state.ticks));
    }
  }
  assert.ok(marked.size >= 250);
});

Deno.test("in the first five minutes no two meteors enter too close together to be heard", () => {
  const entries = hold(onlooker(2), 5 * 3600).filter(({ kind }) => kind === "spawn")
    .map(({ meteor }) => meteor.enters);
  assert.ok(Math.min(...entries.slice(1).map((tick, at) => tick - entries[at])) >= 2);
});

Deno.test("a meteor is gone from the state as its last pixel leaves, by any edge", () => {
  for (const [x, y, vx, vy] of [[9, -18, 0, -1], [798, 9, 1, 0], [9, 798, 0, 1], [-18, 9, -1, 0]]) {
    const state = emptySky();
    place(state, { x, y, vx, vy });
    hold(state, 1);
    assert.equal(state.meteors.length, 1);
    hold(state, 1);
    assert.equal(state.meteors.length, 0);
  }
});

Deno.test("through a long run the state holds only meteors that are on the field", () => {
  const state = onlooker(9);
  while (state.ticks < 5 * 3600) {
    hold(state, 1);
    for (const { x, y, size } of state.meteors) {
      assert.ok(x >= -size && x <= 800 && y >= -size && y <= 800);
    }
  }
  assert.ok(state.meteors.length > 0);
});

Deno.test("a seed gives the same meteors however the ship is flown", () => {
  const [still, flown] = [onlooker(4), onlooker(4)];
  hold(still, 2000);
  hold(flown, 2000, moveInput(-3, 5));
  assert.deepEqual(flown.meteors, still.meteors);
  assert.notDeepEqual(classic.start(4).coming, classic.start(5).coming);
});

Deno.test("practice can begin at any wave, which waits and then brings a whole run's meteors", () => {
  const spawns = (events) => events.filter(({ kind }) => kind === "spawn");
  const whole = onlooker(5);
  for (let wave = 1; wave <= 14; wave++) {
    const state = classic.levels.start(5, wave);
    assert.equal(classic.levels.current(state), wave);
    assert.equal(classic.levels.current(whole), wave);
    assert.ok(classic.waits(state, [0]) && !classic.waits(state, [1]));
    assert.ok(announced(state).length > 0);
    Object.assign(state.ship, whole.ship);
    assert.deepEqual(spawns(hold(state, 300)), spawns(hold(whole, 300)));
    assert.deepEqual(state.coming, whole.coming);
  }
});

Deno.test("an event keeps its values while the game goes on, and JSON holds the whole state", () => {
  const state = classic.start(1);
  const heard = [];
  while (!state.hit) heard.push(...hold(state, 1).map((event) => [event, structuredClone(event)]));
  assert.ok(heard.length > 3);
  for (const [event, then] of heard) assert.deepEqual(event, then);
  assert.deepEqual(JSON.parse(JSON.stringify(state)), state);
  assert.ok(!state.meteors.includes(state.hit));
});
