/** A game goes on through a faulty effect, a script that fails, a small window and a long wait. */

import assert from "node:assert/strict";
import { arcadeTest, calmTest } from "./arcade.ts";

const METEOR = "/play/meteor-evader/classic";

arcadeTest("a fault in an effect is reported once, and the run goes on", async (arcade) => {
  const tab = await arcade.visit({ clock: "fake", seed: 2 });
  await tab.open(METEOR, "ready");
  await tab.page.evaluate(() => {
    navigator.vibrate = () => {
      throw new Error("No motor");
    };
  });
  await tab.fingers.tap();
  await tab.idleToEnd();
  await tab.page.getByText("Rank #1").waitFor();
  assert.deepEqual(arcade.problems.splice(0).map((stack) => /No motor/.test(stack)), [true]);
});

calmTest("a script that fails to load", async ({ visit }, t) => {
  const tab = await visit({ clock: "fake", seed: 2 });
  const { page } = tab;
  let loads = 0;
  page.on("load", () => loads++);
  /** Until the page is loaded again, as browsers that remember a failed import have it. */
  async function failScripts(until = loads + 1) {
    await page.unrouteAll();
    let documents = loads;
    page.on("request", (request) => request.isNavigationRequest() && documents++);
    await page.route(
      "**/assets/*.js",
      (route) => documents < until ? route.abort() : route.continue(),
    );
  }

  await t.step("costs one reload, after a game's end and not during it", async () => {
    await tab.open(METEOR, "ready");
    await tab.sheetsLoaded();
    await page.waitForLoadState("networkidle");
    await failScripts();
    await tab.idleToEnd();
    // The dialog came with the menus, so a release since then has not broken it.
    await tab.control("Share").tap();
    await tab.control("Done").tap();
    assert.equal(loads, 1);
    await tab.control("More").tap();
    await tab.control("High scores").tap();
    await tab.control("All high scores").tap();
    await page.locator(".rows > li").waitFor();
    assert.equal(loads, 2);
  });

  await t.step("and says so, if the reload has not helped", async () => {
    await page.route("**/assets/*.js", async (route) => {
      const response = await route.fetch();
      return /Eat the fruit/.test(await response.text())
        ? route.abort()
        : route.fulfill({ response });
    });
    const before = loads;
    await tab.open("/play/snake/single");
    while (loads < before + 2) await page.waitForEvent("load");
    await page.getByRole("heading", { name: "That did not load" }).waitFor();
    await page.waitForLoadState("networkidle");
    assert.equal(loads, before + 2);
  });
});

calmTest("in any window the field comes first, and the top bar fits", async ({ visit }) => {
  const tab = await visit({ clock: "fake" });
  for (
    const path of ["/play/snake/entertainment", "/play/dodge-em/versus", "/tour/meteor-evader/1"]
  ) {
    await tab.open(path, "ready");
    for (
      const [width, height] of [[390, 380], [390, 420], [450, 300], [422, 195], [195, 422], [
        160,
        284,
      ]]
    ) {
      await tab.page.setViewportSize({ width, height });
      const boxes = await tab.page.locator(".field, .bar > button, .figures > div")
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
      const where = `${path} at ${width} by ${height}`;
      assert.ok(boxes[0].width >= Math.min(width, height) / 2, where);
      for (const { left, top, right, bottom } of boxes) {
        assert.ok(left >= 0 && top >= 0 && right <= width + 1 && bottom <= height + 1, where);
      }
    }
  }
});

/** Runs in the page: a wake lock that, like Safari's, is granted only just after a press. */
function safariLock() {
  let pressed = false;
  globalThis.locks = 0;
  addEventListener("pointerup", () => pressed = true, true);
  addEventListener("pointerup", () => setTimeout(() => pressed = false), true);
  navigator.wakeLock.request = () => {
    if (!pressed) return Promise.reject(new DOMException("Refused", "NotAllowedError"));
    globalThis.locks++;
    const lock = new EventTarget();
    lock.release = () => (globalThis.locks--, lock.dispatchEvent(new Event("release")));
    return Promise.resolve(lock);
  };
}

calmTest(
  "a tap wins the wake lock, and a game that nobody starts lets go of it",
  async ({ visit }) => {
    const tab = await visit({ clock: "fake", before: safariLock });
    const locks = () => tab.page.evaluate(() => globalThis.locks);
    const draws = () =>
      tab.page.evaluate(() => {
        const { prototype } = WebGLRenderingContext;
        const { clear } = prototype;
        let count = 0;
        prototype.clear = () => count++;
        globalThis.passFrames([16, 16]);
        prototype.clear = clear;
        return count;
      });
    await tab.open(METEOR, "ready");
    assert.equal(await locks(), 0);
    await tab.fingers.tap();
    await tab.fingers.tap();
    assert.deepEqual([await locks(), await draws()], [1, 2]);
    await tab.ticks(31 * 60);
    assert.deepEqual([await locks(), await draws()], [0, 0]);
    await tab.fingers.swipe("up");
    await tab.ticks(6);
    assert.deepEqual([await locks(), await tab.phase()], [1, "playing"]);
  },
);
