/**
 * A seeded walk that presses whatever is on show, among reloads, Back, a lost network and midnight.
 * `deno run -A tests/browser/walk.ts SEED STEPS` takes a long one.
 */

import assert from "node:assert/strict";
import { below, createRandom } from "../../src/engine/random.ts";
import { openArcade } from "./arcade.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const WAYS = ["up", "right", "down", "left"];

/** The kinds of run that the walk leaves and continues. */
const LEFT = [
  "meteor-evader/classic?race=house",
  "meteor-evader/classic?race=best",
  "snake/single?race=house",
  "snake/single?daily",
  "snake/two-players",
  "snake/two-players?house=casual",
  "dodge-em/versus",
  "dodge-em/versus?house=beginner",
];

/** Runs in the page: where each control that a finger could reach is, once scrolled to. */
function controlAt(pick) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const all = [...scope.querySelectorAll("a[href], button:enabled, summary")].filter((control) =>
    control.checkVisibility() && !control.closest("[inert]") && !control.matches("[href$='.txt']")
  );
  const control = all[pick % all.length];
  if (!control) return undefined;
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getClientRects()[0];
  const name = control.ariaLabel ?? control.textContent;
  return {
    x: x + width / 2,
    y: y + height / 2,
    name,
    confirms: control.matches(".confirm .danger"),
  };
}

/** Runs in the page. */
function look() {
  const records = (pattern) =>
    Object.keys(localStorage).filter((key) => pattern.test(key))
      .map((key) => JSON.parse(localStorage[key]));
  return {
    players: records(/^swerve\.1\.player\./),
    scores: records(/\.score\./),
    current: records(/^swerve\.1\.current$/)[0]?.key,
    phase: document.querySelector("main")?.dataset.phase,
    counts: document.querySelector("[data-hud=best]") !== null &&
      location.pathname.startsWith("/play") && !document.querySelector("main.course"),
    isCourse: document.querySelector("main.course") !== null,
    figures: [...document.querySelectorAll("[data-hud]:not([data-hud=best])")]
      .map((figure) => figure.textContent).join(),
  };
}

export async function walk(arcade, seed, steps) {
  const random = createRandom(seed);
  const tab = await arcade.visit({ clock: "fake", offline: true, hurried: true });
  const { page, context, fingers } = tab;
  const trail = [];
  const deletions = [];
  const finished = new Map();
  let [offline, days, confirmed, continued] = [false, 0, false, 0];
  page.on("dialog", (dialog) => dialog.dismiss());
  page.on("filechooser", () => {});
  page.on("request", (request) => request.method() === "DELETE" && deletions.push(request.url()));

  /** A press may have begun to load another page. */
  async function inPage(script, argument) {
    for (let tries = 0;; tries++) {
      try {
        await page.locator("main").first().waitFor({ state: "attached" });
        return await page.evaluate(script, argument);
      } catch (error) {
        if (tries === 3 || !/context was destroyed/.test(error.message)) throw error;
      }
    }
  }

  async function press(twice) {
    const control = await inPage(controlAt, below(random, 1000));
    if (!control) return;
    trail.push(`${twice ? "twice " : ""}"${control.name}"`);
    confirmed ||= control.confirms;
    await (twice ? fingers.doubleTap(control, 60) : fingers.tap(control));
  }

  /** Plays for a while, or to the end, and sees that a run which ends is its player's. */
  async function play(toTheEnd) {
    const before = await inPage(look);
    if (
      !/\/(play|tour)\//.test(page.url()) ||
      !["ready", "playing", "countdown"].includes(before.phase)
    ) {
      const game = ["meteor-evader/classic", "snake/single", "meteor-evader/classic?daily"];
      return await tab.open(`/play/${game[below(random, game.length)]}`);
    }
    let now = before;
    for (let turn = 0; turn < (toTheEnd ? 30 : 1) && now.phase !== "over"; turn++) {
      if (now.phase === "ready") await fingers.swipe(WAYS[below(random, 4)]);
      await tab.ticks(toTheEnd ? 240 : 20);
      now = await inPage(look);
    }
    if (now.phase !== "over") return;
    const added = now.scores.filter(({ key }) => !before.scores.some((old) => old.key === key));
    // A swipe or two clear no course, and a crash on one is not kept.
    assert.deepEqual(added.map(({ owner }) => owner), now.counts ? [before.current] : []);
    await (now.isCourse ? page.locator(".again-prompt").waitFor() : tab.endSheet());
  }

  /** Leaves a run of any kind under way, and sees that home's offer leads back to that moment. */
  async function leave() {
    const address = LEFT[below(random, LEFT.length)];
    trail.push(address);
    await tab.open(`/play/${address}`);
    await page.locator("main[data-phase], main.notice:has(a)").waitFor();
    if (await tab.phase() !== "ready") return;
    await page.keyboard.press("s");
    await page.keyboard.press("ArrowUp");
    await tab.ticks(10);
    if (await tab.phase() !== "playing") return;
    const left = await inPage(look);
    // A try at a course is not kept, so home can only offer something else.
    if (left.isCourse) return await goOn();
    await tab.open("/");
    await page.locator(`.game-card:has([href*="/${address.split("/")[0]}"]) .continue`).press(
      "Enter",
    );
    await tab.reach("paused");
    assert.equal((await inPage(look)).figures, left.figures);
    continued++;
  }

  /** Whatever home offers to continue does so, however long ago it was left. */
  async function goOn() {
    await tab.open("/");
    await page.locator(".players").waitFor();
    const offers = await page.locator(".continue").all();
    if (offers.length === 0) return;
    await offers[below(random, offers.length)].press("Enter");
    await page.locator("main[data-phase], main.notice:has(a)").waitFor();
    assert.equal(await tab.phase(), "paused");
    continued++;
  }

  const ACTIONS = [
    [14, "press", () => press(false)],
    [5, "press", () => press(true)],
    [5, "play to the end", () => play(true)],
    [2, "play a little", () => play(false)],
    [3, "leave", leave],
    [2, "continue", goOn],
    [2, "type", async () => {
      const field = page.locator("input[type=text]:visible:not([readonly])").first();
      if (await field.count()) await field.fill(`Name ${below(random, 100)}`, { force: true });
    }],
    [2, "Back", () => inPage(() => history.back())],
    [1, "reload", () => page.reload()],
    [1, "network", () => context.setOffline(offline = !offline)],
    [1, "midnight", () => tab.shiftClock(++days * DAY_MS)],
    [1, "hand over", async () => {
      await tab.open("/");
      await tab.control("Add a player").press("Enter");
    }],
  ].flatMap(([weight, ...action]) => Array(weight).fill(action));

  async function check(before) {
    const now = await inPage(look);
    assert.deepEqual(arcade.problems, []);
    const isHere = (key) => now.players.some((player) => player.key === key);
    const gone = before.players.filter(({ key, id }) => id && !isHere(key));
    if (!confirmed) assert.deepEqual([gone, deletions], [[], []], "Deleted with no confirmation.");
    else if (gone.length + deletions.splice(0).length > 0) confirmed = false;
    for (const score of now.scores) {
      assert.equal(score.owner, finished.get(score.key)?.owner ?? score.owner);
      finished.set(score.key, score);
    }
    for (const { key, owner, status } of finished.values()) {
      const kept = now.scores.some((score) => score.key === key);
      assert.ok(kept || status !== "waiting" || !isHere(owner), "A waiting run was lost.");
    }
    return now;
  }

  try {
    await tab.open("/");
    await tab.offlineReady();
    let seen = await inPage(look);
    for (let step = 0; step < steps; step++) {
      const [name, act] = ACTIONS[below(random, ACTIONS.length)];
      if (name !== "press") trail.push(name);
      await act();
      await page.waitForTimeout(60);
      if (!page.url().startsWith(tab.origin)) await tab.open("/");
      seen = await check(seen);
    }

    await context.setOffline(false);
    await tab.shiftClock(0);
    await tab.open("/");
    // A challenge of a day that the server has not reached waits for that day.
    await page.waitForFunction(
      () =>
        Object.values(localStorage).map((text) => JSON.parse(text))
          .every(({ status, why }) => status !== "waiting" || why),
      null,
      { polling: 100 },
    );
    const { players, scores } = await check(seen);
    for (const { id, owner } of scores.filter(({ status }) => status === "sent")) {
      const { secret } = players.find(({ key }) => key === owner);
      const me = await arcade.host.api("/me", { headers: { Authorization: `Bearer ${secret}` } });
      assert.equal((await arcade.host.api(`/runs/${id}`)).player, me.player);
    }
    return {
      presses: trail.filter((name) => name.endsWith('"')).length,
      runs: finished.size,
      continued,
    };
  } catch (error) {
    throw new Error(`At ${page.url()}, after ${trail.slice(-12).join(", ")}`, { cause: error });
  } finally {
    await context.close();
  }
}

if (import.meta.main) {
  const arcade = await openArcade();
  try {
    console.log(await walk(arcade, Number(Deno.args[0] ?? 1), Number(Deno.args[1] ?? 1000)));
  } finally {
    await arcade.close();
  }
}
