/** Drives the real product: a server, Chromium, and visitors with devices of their own. */

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { launchOptions, PLAIN_HOST } from "./chromium.ts";
import { fingersOf } from "./fingers.ts";
import { startHost } from "./host.ts";

const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };

/** Runs in the page: animation frames come only when `passFrames` says, at the times it gives. */
function fakeFrames() {
  let [waiting, id, now] = [new Map(), 0, 0];
  globalThis.requestRealFrame = requestAnimationFrame.bind(globalThis);
  globalThis.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  globalThis.cancelAnimationFrame = (request) => waiting.delete(request);
  // Software WebGL is slow, and only the last frame of a batch could be seen.
  let unseen = false;
  for (const name of ["clear", "drawElements"]) {
    const real = WebGLRenderingContext.prototype[name];
    WebGLRenderingContext.prototype[name] = function (...args) {
      if (!unseen) real.apply(this, args);
    };
  }
  globalThis.passFrames = (lengths) => {
    for (const [index, ms] of lengths.entries()) {
      unseen = index < lengths.length - 1;
      now += ms;
      for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(now);
    }
  };
}

/** Runs in the page: a fresh run's seed is the one random 32-bit number that the client draws. */
function fixSeed(seed) {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) =>
    array instanceof Uint32Array && array.length === 1 ? array.fill(seed) : random(array);
}

/**
 * Runs in the page: each press seems to come a second later than it does. A person looks at a new
 * screen before pressing it, and a test that does not would be taken for a double tap.
 */
function pauseBeforePresses() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let added = 0;
  addEventListener("pointerdown", ({ isPrimary }) => isPrimary && (added += 1000), true);
  addEventListener("keydown", ({ repeat }) => repeat || (added += 1000), true);
  Object.defineProperty(UIEvent.prototype, "timeStamp", {
    get() {
      return get.call(this) + added;
    },
  });
}

/** Runs in the page. The client reads the time only by `Date.now`. */
function shiftClock(ms) {
  globalThis.realNow ??= Date.now;
  Date.now = () => globalThis.realNow() + ms;
}

/** What a test does with one tab. */
export async function tabOf(page, origin, problems = []) {
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => {
    if (/Content Security Policy/.test(message.text())) problems.push(message.text());
  });
  const frames = (lengths) => page.evaluate((lengths) => globalThis.passFrames(lengths), lengths);

  const tab = {
    page,
    origin,
    fingers: await fingersOf(page),
    /** Goes to a path, and for a game waits for a phase. */
    async open(path, phase) {
      await page.goto(origin + path);
      if (phase) await tab.reach(phase);
    },
    reach: (phase) => page.locator(`main[data-phase="${phase}"]`).waitFor(),
    phase: () => page.locator("main").getAttribute("data-phase"),
    hud: async (key) => Number(await page.locator(`[data-hud="${key}"]`).textContent()),
    /** A button or a link, by its words. */
    control: (name) => page.getByRole("button", { name }).or(page.getByRole("link", { name })),
    /** Opens every folded part of the player's own page. */
    async unfold() {
      await page.locator(".fold").first().waitFor();
      await page.locator(".fold").evaluateAll((folds) => folds.forEach((fold) => fold.open = true));
    },
    /** Fake clock: passes frames of these lengths in milliseconds. */
    frames,
    /** Fake clock: passes exactly this many ticks, in as few frames as the stage allows. */
    ticks(count) {
      const whole = Array.from({ length: Math.floor(count / 6) }, () => 6);
      return frames([0, ...whole, count % 6].map((ticks) => ticks * 1000 / 60));
    },
    /**
     * Fake clock: plays a run's first track. `gesture(input, before)` makes each change of input
     * with fingers or keys.
     */
    async follow(run, gesture) {
      const [track] = run.tracks;
      for (let at = 0; at < track.length; at += 2) {
        await gesture(track[at], track[at - 2] ?? 0);
        await tab.ticks(track[at + 1]);
      }
    },
    /** Fake clock: calls `nudge` whenever the game waits, and else lets it run to its end. */
    async idleToEnd(nudge = () => tab.fingers.swipe("right")) {
      for (let second = 0; await tab.phase() !== "over"; second++) {
        assert.ok(second < 600, "The game never ended.");
        if (await tab.phase() === "ready") await nudge();
        await tab.ticks(60);
      }
      await tab.endSheet();
    },
    /** Waits until the end screen takes input. */
    endSheet: () => page.locator(".sheet.end:not([inert])").waitFor(),
    /** Waits until a game has fetched its menus, which it does after its first frame. */
    async sheetsLoaded() {
      await page.keyboard.press("Escape");
      await page.locator(".sheet.pause").waitFor();
      await page.keyboard.press("Escape");
    },
    /** Sets the device's clock this far ahead of the real one, in this page and later ones. */
    async shiftClock(ms) {
      await page.addInitScript(shiftClock, ms);
      await page.evaluate(shiftClock, ms);
    },
    /** Waits until the service worker holds the whole arcade. */
    offlineReady: () =>
      page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 }),
  };
  return tab;
}

/** Starts a server and a browser. `settings` are the server's environment. */
export async function openArcade(settings = {}, launch = launchOptions()) {
  const [host, browser] = await Promise.all([
    startHost(settings),
    chromium.launch(launch),
  ]);
  const problems = [];
  return {
    host,
    browser,
    /** Uncaught errors and broken content security policy, from every tab. */
    problems,
    /**
     * A tab in a new profile.
     * - `viewport`; `touch`, true unless the viewport is the desktop's; `density`, 1 for speed
     * - `clock: "fake"` stops the frames, for `ticks`, `follow` and `idleToEnd`
     * - `seed` fixes the seed of fresh runs
     * - `hurried` leaves presses their real times, so that quick ones are double taps
     * - `plain` browses over insecure HTTP, as on a LAN
     * - `offline` allows the service worker, which is otherwise blocked to save time
     * - `before` runs in each page first; the rest goes to Playwright's `newContext`
     */
    async visit(options = {}) {
      const { viewport = PHONE, touch = viewport.width < 1000, density = 1, ...rest } = options;
      const { clock, seed, plain, offline, before, hurried, ...more } = rest;
      const context = await browser.newContext({
        viewport,
        hasTouch: touch,
        isMobile: touch,
        deviceScaleFactor: density,
        serviceWorkers: offline ? "allow" : "block",
        ...more,
      });
      if (clock === "fake") await context.addInitScript(fakeFrames);
      if (!hurried) await context.addInitScript(pauseBeforePresses);
      if (seed !== undefined) await context.addInitScript(fixSeed, seed);
      if (before) await context.addInitScript(before);
      const origin = plain ? `http://${PLAIN_HOST}:${host.port}` : host.origin;
      const newTab = async () => await tabOf(await context.newPage(), origin, problems);
      return { ...await newTab(), context, newTab };
    },
    async close() {
      await browser.close();
      await host.close();
    },
  };
}

/** A test with an arcade of its own. It also fails on any uncaught error in a page. */
export function arcadeTest(name, body, settings = {}) {
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async (t) => {
    const arcade = await openArcade(settings, launchOptions({ shell: true }));
    try {
      await body(arcade, t);
      assert.deepEqual(arcade.problems, []);
    } finally {
      await arcade.close();
    }
  });
}

/** The same for menus and pages. Its visitors ask for reduced motion, which is quicker to draw. */
export function calmTest(name, body, settings) {
  arcadeTest(name, (arcade, t) => {
    const visit = (options) => arcade.visit({ reducedMotion: "reduce", ...options });
    return body({ ...arcade, visit }, t);
  }, settings);
}
