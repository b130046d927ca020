import assert from "node:assert/strict";
import { arcadeTest } from "./arcade.ts";
import { DODGE } from "./dodge_moves.ts";

/** Runs in the page: counts what reaches the speaker, the motor and the screen's lock. */
function countOutputs() {
  globalThis.counts = { sounds: 0, notes: 0, buzzes: 0, locks: 0 };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (time) {
    // Only the music is scheduled ahead.
    globalThis.counts[time > this.context.currentTime + 0.02 ? "notes" : "sounds"]++;
    start.call(this, time);
  };
  const { connect } = DynamicsCompressorNode.prototype;
  DynamicsCompressorNode.prototype.connect = function (to) {
    globalThis.audio = this.context;
    return connect.call(this, to);
  };
  navigator.vibrate = () => globalThis.counts.buzzes++;
  navigator.wakeLock.request = () => {
    globalThis.counts.locks++;
    return Promise.resolve({ release: () => globalThis.counts.locks-- });
  };
}

/** Plays a game to its end with sound able to play, and gives the counts. */
async function countsOfGame(tab) {
  await tab.open(DODGE, "ready");
  await tab.ticks(1);
  await tab.page.waitForFunction(() => globalThis.audio, null, { polling: 50 });
  await tab.fingers.swipe("right");
  await tab.page.waitForFunction(() => globalThis.audio.state === "running", null, { polling: 50 });
  assert.equal(await tab.page.evaluate(() => globalThis.counts.locks), 1);
  // The music keeps real time, so give it some.
  for (let tick = 0; tick < 12; tick++) {
    await tab.ticks(1);
    await tab.page.waitForTimeout(30);
  }
  await tab.idleToEnd();
  return await tab.page.evaluate(() => globalThis.counts);
}

arcadeTest("sound, music and vibration each have a switch that is remembered", async (arcade) => {
  const tab = await arcade.visit({ clock: "fake", seed: 1, before: countOutputs });
  async function flip(...names) {
    await tab.open("/settings");
    for (const name of names) await tab.page.getByRole("switch", { name }).tap();
  }
  const all = await countsOfGame(tab);
  assert.ok(all.sounds > 0 && all.notes > 0 && all.buzzes > 0, JSON.stringify(all));
  assert.equal(all.locks, 0);

  await flip("Music", "Vibration");
  const soundOnly = await countsOfGame(tab);
  assert.deepEqual([soundOnly.sounds > 0, soundOnly.notes, soundOnly.buzzes], [true, 0, 0]);

  await flip("Sound");
  assert.deepEqual(await countsOfGame(tab), { sounds: 0, notes: 0, buzzes: 0, locks: 0 });
});

arcadeTest("with reduced motion, nothing moves but the game", async (arcade) => {
  for (const reducedMotion of ["reduce", "no-preference"]) {
    const calm = reducedMotion === "reduce";
    const tab = await arcade.visit({ clock: "fake", seed: 1, reducedMotion });
    await tab.open("/");
    await tab.page.locator(".players").waitFor();
    const moving = () =>
      document.getAnimations().length + document.querySelectorAll("[dur]").length;
    assert.equal(await tab.page.evaluate(moving), 0, "The home screen lets the processor rest.");
    await tab.open("/play/snake", "menu");
    await tab.control("Help").tap();
    assert.equal(await tab.page.locator(".help .moving").first().isVisible(), !calm);
    await tab.open(DODGE, "ready");
    assert.equal(await tab.page.evaluate(() => document.getAnimations().length === 0), calm);
    await tab.fingers.swipe("right");
    for (let lives = 3; await tab.phase() !== "over"; lives = await tab.hud("lives")) {
      if (await tab.phase() === "ready") await tab.fingers.swipe("right");
      await tab.ticks(lives === 1 ? 6 : 60);
    }
    const picture = () =>
      tab.page.locator(".field canvas").evaluate((canvas) => canvas.toDataURL());
    const atCrash = await picture();
    await tab.ticks(6);
    assert.equal(await picture() === atCrash, calm);
  }
});
