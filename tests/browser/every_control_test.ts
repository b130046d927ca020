import assert from "node:assert/strict";
import { calmTest } from "./arcade.ts";

const METEOR = "/play/meteor-evader/classic";
const PRESSES_ALLOWED = 20;

/** Runs in the page: the controls on show, but for those that mark what is chosen already. */
function listControls() {
  const scope = document.querySelector("dialog[open]") ?? document;
  globalThis.controls = [...scope.querySelectorAll("a[href], button:enabled, summary")].filter((
    control,
  ) =>
    control.checkVisibility() && !control.closest("[inert], .action, .arrow-pad") &&
    !control.matches(".chips > [aria-pressed=true], [aria-current]") &&
    control.href !== location.href
  );
  // Links are all followed by one listener, so one of each kind of address stands for the rest.
  return globalThis.controls.map((control) =>
    control.href
      ? `link ${control.pathname.split("/")[1]} ${control.search.split("=")[0]}`
      : (control.ariaLabel ?? control.textContent).trim()
  );
}

/** Runs in the page. */
function pageState() {
  return JSON.stringify([
    location.href,
    document.body.innerHTML,
    { ...localStorage },
    globalThis.copies,
  ]);
}

/** Runs in the page. */
function countCopies() {
  globalThis.copies = 0;
  if (navigator.clipboard) {
    navigator.clipboard.writeText = () => Promise.resolve(globalThis.copies++);
  }
}

calmTest("every control of every screen does something", async (arcade, t) => {
  const tab = await arcade.visit({ clock: "fake", seed: 5, before: countCopies });
  const { page } = tab;
  let outside = 0;
  for (const name of ["download", "filechooser", "popup"]) page.on(name, () => outside++);

  await tab.open(METEOR, "ready");
  await tab.idleToEnd();
  await page.locator('.standing[data-status="sent"]').waitFor();
  const [{ run }] = (await arcade.host.api("/boards/meteor-evader/classic")).entries;
  const stored = await page.evaluate(() => ({ ...localStorage }));
  const { secret } = JSON.parse(
    Object.entries(stored).find(([key]) => key.includes(".player."))[1],
  );
  const make = (path, body) =>
    arcade.host.api(path, {
      method: "POST",
      headers: { Authorization: `Bearer ${secret}` },
      body: JSON.stringify(body),
    });

  const at = (path, shows, ...taps) => async () => {
    await tab.open(typeof path === "string" ? path : await path());
    await page.locator(shows).first().waitFor();
    for (const name of taps) await tab.control(name).first().tap();
  };
  const ended = (path, ...taps) => async () => {
    await tab.open(path, "ready");
    await tab.idleToEnd();
    for (const name of taps) await tab.control(name).tap();
  };
  const SCREENS = {
    home: at("/", ".players"),
    "a game's menu": at("/play/snake", ".choices"),
    "a menu for two": at("/play/snake?mode=two-players", ".rivals"),
    "more ways to play": at("/play/snake", ".choices", "More"),
    help: at("/play/snake", ".choices", "3 Help"),
    "in play": at(METEOR, "[data-phase=ready]"),
    "paused in practice": async () => {
      await at(`${METEOR}?practice`, "[data-phase=ready]", "Pause")();
      await page.locator(".sheet").waitFor();
    },
    "the end": ended(METEOR),
    "more after the end": ended(METEOR, "More"),
    "the end of practice": ended(`${METEOR}?practice`),
    "a board": at("/board/meteor-evader/classic", ".live"),
    "the share dialog": async () => {
      await at("/board/meteor-evader/classic", ".live", "Share")();
      await page.locator("dialog[open]").waitFor();
    },
    "a run": async () => {
      await at(`/run/${run}`, ".replay-controls")();
      await page.locator(".live").waitFor();
    },
    "a file": at("/watch", "input[type=file] + *"),
    daily: at("/daily", ".live"),
    "a group": at(async () => `/group/${(await make("/groups", { name: "Club" })).code}`, ".live"),
    friends: at("/friends", ".way"),
    async players() {
      await tab.open("/me");
      await tab.unfold();
    },
    settings: at("/settings", ".switches"),
    "making a room": at("/room", "main button"),
  };

  const pressed = new Set();
  let pressedAtStart = 0;
  for (const [screen, open] of Object.entries(SCREENS)) {
    await t.step(screen, async () => {
      // One player presses faster than a person can. A restart gives them a full allowance again.
      if (pressed.size - pressedAtStart > PRESSES_ALLOWED) {
        // A page whose scripts fail in the restart would reload itself, in the midst of this step.
        await tab.open("/healthz");
        await arcade.host.stop();
        await arcade.host.start();
        pressedAtStart = pressed.size;
      }
      const dead = [];
      for (;;) {
        await page.evaluate((stored) => {
          localStorage.clear();
          Object.assign(localStorage, stored);
        }, stored);
        await open();
        const names = await page.evaluate(listControls);
        assert.ok(names.length > 0);
        const left = names.filter((name) => !pressed.has(name));
        if (left.length === 0) break;
        pressed.add(left[0]);
        const control = await page.evaluateHandle(
          (index) => globalThis.controls[index],
          names.indexOf(left[0]),
        );
        // A form's button has something to work on.
        const field = await control.evaluateHandle(({ form }) =>
          form?.querySelector("[type=text]:not([readonly])")
        );
        await field.asElement()?.fill("Something");
        const [before, outsideBefore] = [await page.evaluate(pageState), outside];
        await control.tap();
        const changed = async () =>
          outside > outsideBefore || await page.evaluate(pageState).catch(() => "") !== before;
        for (let tries = 0; tries < 100 && !await changed(); tries++) await page.waitForTimeout(50);
        if (!await changed()) dead.push(left[0]);
        if (!page.url().startsWith(tab.origin)) await tab.open("/");
        if (new Set(left).size === 1) break;
      }
      assert.deepEqual(dead, []);
    });
  }
});
