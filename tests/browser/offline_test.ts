import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { games } from "../../src/games/rules.ts";
import { calmTest } from "./arcade.ts";
import { DODGE } from "./dodge_moves.ts";
import { builtClient } from "./host.ts";

const scoresOn = async (host) =>
  (await host.api("/highscores/dodge-em/classic")).scores.map(({ score }) => score);

/** The statuses with which the server itself has answered this profile's runs. */
function watchRuns({ context }) {
  const statuses = [];
  context.on("response", (answer) => {
    if (answer.url().endsWith("/runs") && answer.headers().date) {
      statuses.push(answer.status());
    }
  });
  return statuses;
}

async function ownScores(tab) {
  await tab.open("/play/dodge-em", "menu");
  await tab.control("2 See high-scores").tap();
  return tab.page.locator("section", { hasText: "'s best" }).locator("li");
}

calmTest(
  "after one visit to a board, every mode opens and plays with no server",
  async (arcade) => {
    const tab = await arcade.visit({ clock: "fake", offline: true });
    const statuses = watchRuns(tab);
    await tab.open("/board/snake/single");
    await tab.offlineReady();
    await tab.open(DODGE, "ready");
    await tab.idleToEnd();
    await tab.page.getByText("Rank #1").waitFor();
    const online = await tab.hud("score");
    await tab.open("/healthz");
    assert.equal(await tab.page.locator("#app").count(), 0);

    await arcade.host.stop();
    for (const { about } of games) {
      for (const mode of about.modes) await tab.open(`/play/${about.id}/${mode.id}`, "ready");
    }
    await tab.open(DODGE, "ready");
    await tab.idleToEnd();
    const offline = await tab.hud("score");
    const rows = await ownScores(tab);
    await rows.getByText("waiting").waitFor();
    assert.equal(await rows.count(), 2);

    await arcade.host.start();
    await rows.getByText("waiting").waitFor({ state: "detached", timeout: 40_000 });
    assert.deepEqual(await scoresOn(arcade.host), [online, offline].sort((a, b) => b - a));
    assert.deepEqual(statuses, [201, 201]);
  },
);

calmTest(
  "a score waits through 429, 5xx and a login page, and two tabs send it once",
  async (arcade) => {
    const tab = await arcade.visit({ clock: "fake" });
    const statuses = watchRuns(tab);
    const problem = (status) => ({
      status,
      contentType: "application/problem+json",
      headers: { "Retry-After": "600" },
      body: JSON.stringify({ title: "", status, detail: "Later." }),
    });
    const refusals = [
      problem(429),
      problem(503),
      { status: 502, contentType: "text/html", body: "Bad gateway" },
      { status: 200, contentType: "text/html", body: "Log in to the Wi-Fi" },
      { status: 200, contentType: "application/json", body: "{}" },
    ];
    let refusal = refusals[0];
    await tab.context.route(
      "**/api/v1/runs",
      (route) => refusal ? route.fulfill(refusal) : route.continue(),
    );
    await tab.open(DODGE, "ready");
    await tab.idleToEnd();
    const score = await tab.hud("score");
    let rows;
    for (refusal of refusals) {
      const answered = tab.page.waitForResponse("**/api/v1/runs");
      rows = await ownScores(tab);
      await answered;
      await rows.getByText("waiting").waitFor();
    }

    const other = await tab.newTab();
    const otherRows = await ownScores(other);
    await otherRows.getByText("waiting").waitFor();
    refusal = undefined;
    await Promise.all(
      [tab, other].map(({ page }) => page.evaluate(() => dispatchEvent(new Event("online")))),
    );
    for (const list of [rows, otherRows]) {
      await list.getByText("waiting").waitFor({
        state: "detached",
      });
    }
    assert.deepEqual(await scoresOn(arcade.host), [score]);
    assert.deepEqual(statuses, [201]);
  },
);

calmTest("an update waits for a menu, and until a reload would lose nothing", async (arcade) => {
  const tab = await arcade.visit({ clock: "fake", offline: true });
  await tab.open(DODGE, "ready");
  await tab.offlineReady();
  await tab.fingers.swipe("down");
  await tab.ticks(20);

  const next = `${arcade.host.dataDir}/next-version`;
  cpSync(await builtClient(), next, { recursive: true });
  for (const suffix of [".br", ".gz"]) {
    await Deno.remove(`${next}/public/service_worker.js${suffix}`);
  }
  await Deno.writeTextFile(`${next}/public/service_worker.js`, "\n// 2", { append: true });
  await arcade.host.stop();
  await arcade.host.start({ DIST_DIR: next });

  const hasUpdate = () =>
    tab.page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting);
  await tab.page.evaluate(() => {
    globalThis.sameDocument = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  for (let tries = 0; !await hasUpdate(); tries++) {
    assert.ok(tries < 300, "The update was never found.");
    await tab.page.waitForTimeout(100);
  }
  // Storage fills up, so the finished run is held only in memory.
  await tab.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    globalThis.makeRoom = () => Storage.prototype.setItem = setItem;
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message) {
      globalThis.switching = true;
      postMessage.call(this, message);
    };
  });
  await tab.idleToEnd();
  assert.equal(await tab.page.evaluate(() => globalThis.sameDocument), true);
  await tab.control("More").tap();
  await tab.control("Menu").tap();
  await tab.reach("menu");
  const state = () => [globalThis.sameDocument, globalThis.switching];
  assert.deepEqual(await tab.page.evaluate(state), [true, undefined]);

  // Under a debugger, Chromium can keep the old worker for minutes if a request reaches it during
  // the switch. So the home screen first fetches all that it wants.
  let requests = 0;
  tab.page.on("request", () => requests++);
  await tab.control("Exit").tap();
  await tab.page.locator("main.home").waitFor();
  do {
    requests = 0;
    await tab.page.waitForTimeout(1000);
  } while (requests > 0);
  assert.deepEqual(await tab.page.evaluate(state), [true, undefined]);

  await tab.page.evaluate(() => void globalThis.makeRoom());
  const reloaded = tab.page.waitForEvent("load");
  await tab.page.locator(".brand").tap();
  await reloaded;
  await tab.page.getByText(/^Best: \d+ points?/).waitFor();
  assert.equal(await hasUpdate(), false);
});
