import assert from "node:assert/strict";
import { autoplay } from "../../../src/engine/autoplay.ts";
import { startPlayback } from "../../../src/engine/playback.ts";
import { advance, replayOf } from "../../../src/engine/run.ts";
import { BLUE, BROWN } from "../../../src/games/dodge_em/colors.ts";
import { signalsOf } from "../../../src/games/dodge_em/players/forecast/signals.ts";
import { dodgeEm } from "../../../src/games/dodge_em/game.ts";
import { poseOf, SIZE, TILE } from "../../../src/games/dodge_em/screen/layout.ts";
import { PRESS } from "../../../src/games/dodge_em/rules/input.ts";
import {
  arrow,
  blueCar,
  brownCar,
  giftColumns,
  giftRows,
  seatTags,
} from "../../../src/games/dodge_em/screen/sprites.ts";
import { view } from "../../../src/games/dodge_em/screen/view.ts";
import { newRun } from "./driving.ts";

const MOMENT = { blend: 1, seconds: 0 };

function drawn(state, delayed) {
  const calls = [];
  const sprite = (sprite, x, y, placement) => calls.push({ sprite, x, y, ...placement });
  view.draw({ sprite }, state, MOMENT, delayed);
  return calls;
}

function eachTick(mode, look) {
  const playback = startPlayback(dodgeEm.revisions, replayOf(autoplay(dodgeEm, mode, 3)));
  while (playback.step()) look(playback.run.state);
}

Deno.test("the player's car is brown and the opponents are blue", () => {
  const channels = (color) => color.match(/\w\w/g).map((pair) => parseInt(pair, 16));
  const [red, green, blue] = channels(BROWN);
  assert.ok(red > green && green > blue && red < 200);
  assert.ok(channels(BLUE)[2] > 1.5 * Math.max(...channels(BLUE).slice(0, 2)));

  const calls = drawn(newRun().state);
  const { x, y } = calls.find(({ sprite }) => sprite === brownCar);
  assert.deepEqual([x, y], [SIZE / 2, SIZE / 2 - 5 * TILE]);
  assert.equal(calls.filter(({ sprite }) => sprite === blueCar).length, 1);
});

Deno.test("an arrow in the opening ahead shows each pending roadway", () => {
  const run = newRun();
  const arrowsAfter = (press) => {
    advance(run, [press]);
    return drawn(run.state).filter(({ sprite }) => sprite === arrow)
      .map(({ x, y, angle }) => [(x - SIZE / 2) / TILE, (y - SIZE / 2) / TILE, angle]);
  };
  assert.deepEqual(arrowsAfter(PRESS.left), [[4.5, 0, 180]]);
  assert.deepEqual(arrowsAfter(PRESS.left), [[4.5, 0, 180], [3.5, 0, 180]]);
  arrowsAfter(PRESS.right);
  assert.deepEqual(arrowsAfter(PRESS.right), []);
});

Deno.test("cars glide between ticks, round corners and across roadways", () => {
  const last = new Map();
  eachTick("classic", ({ arena }) => {
    for (const car of [arena.player, ...arena.opponents]) {
      for (const blend of [0, 0.25, 0.5, 0.75, 1]) {
        const pose = poseOf(car, blend);
        const before = last.get(car) ?? pose;
        const moved = Math.hypot(pose.x - before.x, pose.y - before.y);
        const turned = Math.abs((pose.angle - before.angle + 900) % 360 - 180);
        assert.ok(moved < (blend === 0 ? 0.001 : TILE / 12), `it jumped by ${moved}`);
        assert.ok(turned < (blend === 0 ? 25 : 8), `it spun by ${turned}`);
        last.set(car, pose);
      }
    }
  });
});

Deno.test("a frame shows every box that is left, in under 60 calls to listed sprites", () => {
  const gifts = ({ sprite }) => Math.max(giftRows.indexOf(sprite), giftColumns.indexOf(sprite)) + 1;
  for (const mode of ["classic", "versus"]) {
    eachTick(mode, (state) => {
      const calls = drawn(state);
      assert.ok(calls.length < 60);
      assert.ok(calls.every(({ sprite }) => view.sprites.includes(sprite)));
      if (state.breakTicks > 0) return;
      assert.equal(calls.reduce((sum, call) => sum + gifts(call), 0), state.arena.boxesLeft);
    });
  }
});

Deno.test("a seat's piece is where its car is drawn, and faces the same way", () => {
  eachTick("versus", (state) => {
    const calls = drawn(state);
    const cars = calls.filter(({ sprite }) => sprite === brownCar || sprite === blueCar);
    for (const seat of [0, 1]) {
      const { x, y, angle } = view.piece(state, MOMENT, seat);
      assert.deepEqual([x, y, angle], [cars[seat].x, cars[seat].y, cars[seat].angle + 90]);
      assert.equal(calls[calls.indexOf(cars[seat]) + 1].sprite, seatTags[seat]);
    }
  });
});

Deno.test("a duel's signals are the same when each tick comes from a rollback", () => {
  const signalsFrom = (copy) => {
    const all = [];
    eachTick("versus", ({ arena }) => {
      if (arena.result !== "open") return;
      const { shifts, meeting } = signalsOf(copy(arena));
      all.push(JSON.stringify([shifts, meeting?.urgent, meeting?.car.x, meeting?.car.y]));
    });
    return all;
  };
  const steady = signalsFrom((arena) => arena);
  assert.ok(new Set(steady).size > 3);
  const rolledBack = signalsFrom(structuredClone);
  assert.equal(rolledBack.findIndex((signals, tick) => signals !== steady[tick]), -1);
});

Deno.test("a delayed rival is drawn where it was, and never jumps, even at a crash", () => {
  for (const seat of [0, 1]) {
    const past = [];
    let before;
    eachTick("versus", (state) => {
      if (past.push(structuredClone(state)) <= 8) return;
      const earlier = past.shift();
      const cars = drawn(state, { seat, state: earlier, blend: 1 })
        .filter(({ sprite }) => sprite === brownCar || sprite === blueCar);
      const rival = cars[seat];
      assert.equal(cars[1 - seat].x, view.piece(state, MOMENT, 1 - seat).x);
      if (state.arena.ticks > 8) assert.equal(rival.x, view.piece(earlier, MOMENT, seat).x);
      if (before?.sprite === rival.sprite) {
        assert.ok(Math.hypot(rival.x - before.x, rival.y - before.y) < TILE / 3);
      }
      before = rival;
    });
  }
});

Deno.test("the backdrop changes once a level, and a copy of the state does not change it", () => {
  const versions = [];
  eachTick("classic", (state) => {
    const version = view.backdropVersion(state);
    if (version !== versions.at(-1)) versions.push(version);
    if (state.ticks % 50 === 0) assert.equal(view.backdropVersion(structuredClone(state)), version);
  });
  assert.deepEqual(versions, [0, 1, 2, 3]);
});
