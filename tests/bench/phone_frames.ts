/** What a frame costs on the slow phone, in play and at a game's end, and whether memory stays flat. */

import assert from "node:assert/strict";
import { COURSE_MODE } from "../../src/engine/modes.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { replayOf } from "../../src/engine/run.ts";
import { pressOf } from "../../src/games/dodge_em/rules/input.ts";
import { moveX, moveY } from "../../src/games/meteor_evader/rules/input.ts";
import { games } from "../../src/games/rules.ts";
import { acts, headingOf } from "../../src/games/snake/rules/input.ts";
import * as addresses from "../../src/pages/addresses.ts";
import { openArcade } from "../browser/arcade.ts";
import { openMidway } from "../browser/midway.ts";
import { fullestRun } from "./fullest_courses.ts";
import { servePlainPages, slowPhone } from "./phone.ts";
import { median, quantile, reportAtMost } from "./report.ts";

/** Late in autoplay's run: Dodge 'Em's last level, a long snake, a sky full of meteors. */
const BUSY_SHARE = 0.76;
const FRAMES = 300;
const ROUNDS = 5;

/** A busy scene comes minutes into a game, so neither side is timed while its code is cold. */
const WARM_UP_FRAMES = 100;
const COUNTDOWN_TICKS = 96;
const SPRITES = 150;
const GAMES = 50;

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const LETTERS = ["KeyW", "KeyD", "KeyS", "KeyA"];

/** The keys that give each game's input. */
const KEYS = {
  "dodge-em": (input) => [ARROWS[pressOf(input) - 1]],
  snake: (
    input,
    mode,
  ) => [ARROWS[headingOf(input)], acts(input) && (mode === "entertainment" ? "h" : "y")],
  "meteor-evader": (input) => [
    moveX(input) && ARROWS[moveX(input) > 0 ? 1 : 3],
    moveY(input) && ARROWS[moveY(input) > 0 ? 2 : 0],
  ],
};

/** One frame for each list of keys, timed with the page updates that it sets off. Gives the p95. */
async function frameTime({ page }, keysByFrame) {
  const times = await page.evaluate(async (keysByFrame) => {
    const times = [];
    for (const keys of keysByFrame) {
      await new Promise(globalThis.requestRealFrame);
      const send = (type) =>
        keys.forEach((key) => dispatchEvent(new KeyboardEvent(type, { key, code: key })));
      const start = performance.now();
      send("keydown");
      globalThis.passFrames([1000 / 60]);
      send("keyup");
      await new Promise(queueMicrotask);
      times.push(performance.now() - start);
    }
    return times;
  }, keysByFrame);
  return quantile(times.slice(WARM_UP_FRAMES), 0.95);
}

const frames = (keysOf) => Array.from({ length: WARM_UP_FRAMES + FRAMES }, keysOf);

async function busyFrameTime(tab, game, mode) {
  const rest = await openMidway(tab, game, mode, BUSY_SHARE, WARM_UP_FRAMES + FRAMES + 1);
  for (let tick = 0; await tab.phase() === "countdown"; tick++) {
    assert.ok(tick < COUNTDOWN_TICKS);
    await tab.ticks(1);
  }
  const keys = frames(() =>
    rest.flatMap((source, seat) => {
      const keys = KEYS[game.about.id](source.input(), mode).filter(Boolean);
      return seat < rest.length - 1 ? keys.map((key) => LETTERS[ARROWS.indexOf(key)]) : keys;
    })
  );
  const ms = await frameTime(tab, keys);
  assert.notEqual(await tab.phase(), "over", "The keys did not follow autoplay's run.");
  return ms;
}

/** A link with a try in it opens its course. */
async function fullestFrameTime(tab, game) {
  const run = fullestRun(game);
  await tab.open(addresses.carriedCourse(encodeReplay(replayOf(run))), "ready");
  const first = KEYS[game.about.id](run.tracks[0][0]).filter(Boolean);
  const ms = await frameTime(tab, frames((_, frame) => frame === 0 ? first : []));
  assert.equal(await tab.phase(), "playing");
  return ms;
}

async function frameCosts(arcade, plain) {
  const bareTimes = [];
  const trials = games.flatMap((game) =>
    [...game.about.modes, COURSE_MODE].map(({ id }) => ({
      game,
      mode: id,
      times: [],
      ends: [],
      agains: [],
    }))
  );
  for (let round = 0; round < ROUNDS; round++) {
    const tab = await slowPhone(arcade, { clock: "fake", offline: false });
    await tab.page.goto(`${plain.origin}/kaboom?${SPRITES}`);
    bareTimes.push(await frameTime(tab, frames(() => [])));
    for (const { game, mode, times, ends, agains } of trials) {
      const measure = mode === COURSE_MODE.id ? fullestFrameTime : busyFrameTime;
      times.push(await measure(tab, game, mode));
      // The other modes end in the same way, but minutes later.
      if (mode !== game.about.modes[0].id) continue;
      ends.push(await lastFrameTime(tab));
      agains.push(await playAgain(tab));
    }
    await tab.context.close();
  }
  const bare = median(bareTimes);
  console.log(`A frame's script time: p95 of ${FRAMES} frames, median of ${ROUNDS} rounds`);
  console.log(`  ${SPRITES} kaboom sprites: ${bare.toFixed(1)} ms`);
  for (const { game, mode, times } of trials) {
    const ms = median(times);
    reportAtMost(`${game.about.id}/${mode}`, ms / bare, { most: 1 }, `${ms.toFixed(1)} ms`);
  }
  console.log("The frame that ends a game against that game's frame above; then Play again");
  for (const { game: { about }, times, ends, agains } of trials.filter(({ ends }) => ends.length)) {
    const ms = median(ends);
    reportAtMost(`${about.id}: the end`, ms / median(times), { most: 3 }, `${ms.toFixed(1)} ms`);
    const frames = median(agains.map(({ frames }) => frames));
    const detail = `${Math.round(median(agains.map(({ ms }) => ms)))} ms`;
    reportAtMost(`${about.id}: again`, frames, { most: 2, unit: " frames" }, detail);
  }
}

/** Plays on to the end with no input. Gives the time of the last frame, with its page updates. */
function lastFrameTime({ page }) {
  return page.evaluate(async () => {
    for (let time = 0, main = document.querySelector("main");;) {
      if (main.dataset.phase === "over") return time;
      const key = { key: "ArrowRight", code: "ArrowRight" };
      if (main.dataset.phase === "ready") {
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, key));
      }
      await new Promise(globalThis.requestRealFrame);
      const start = performance.now();
      globalThis.passFrames([1000 / 60]);
      for (let hop = 0; hop < 5; hop++) await new Promise(queueMicrotask);
      time = performance.now() - start;
    }
  });
}

/** The screen's frames from a tap on Play again to the first that shows the new game, and their time. */
async function playAgain(tab) {
  await tab.endSheet();
  await tab.page.evaluate(() => {
    globalThis.again = new Promise((resolve) =>
      addEventListener("pointerup", async ({ timeStamp }) => {
        let frames = 0;
        do {
          await new Promise(globalThis.requestRealFrame);
          frames++;
        } while (document.querySelector("main").dataset.phase !== "ready");
        resolve({ frames, ms: performance.now() - timeStamp });
      }, { once: true, capture: true })
    );
  });
  await tab.fingers.tap(await tab.fingers.centreOf(".again"));
  return await tab.page.evaluate(() => globalThis.again);
}

async function heapGrowth(arcade) {
  const tab = await arcade.visit({ clock: "fake" });
  const cdp = await tab.context.newCDPSession(tab.page);
  const heaps = [];
  await tab.open("/");
  for (let game = 0; game < GAMES; game++) {
    await tab.control(`Play ${games[game % games.length].about.title}`).tap();
    await tab.reach("ready");
    await tab.idleToEnd();
    await tab.page.keyboard.press("4");
    await tab.page.locator("main.home").waitFor();
    await tab.frames([0]);
    await cdp.send("HeapProfiler.collectGarbage");
    heaps.push((await cdp.send("Runtime.getHeapUsage")).usedSize / 1e6);
  }
  console.log("The heap after a collection, the games taking turns");
  const [early, late] = [heaps[GAMES - 31], heaps[GAMES - 1]];
  const detail = `${late.toFixed(2)} MB against ${early.toFixed(2)}`;
  reportAtMost(`Game ${GAMES} against game ${GAMES - 30}`, late / early, { most: 1.1 }, detail);
}

const arcade = await openArcade();
const plain = await servePlainPages();
try {
  await frameCosts(arcade, plain);
  await heapGrowth(arcade);
} finally {
  await arcade.close();
  await plain.close();
}
