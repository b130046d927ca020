/** How soon pages show and games are ready on the slow phone, and how many bytes that takes. */

import { autoplay } from "../../src/engine/autoplay.ts";
import { encodeReplay } from "../../src/engine/replay.ts";
import { replayOf } from "../../src/engine/run.ts";
import { games } from "../../src/games/rules.ts";
import { openArcade } from "../browser/arcade.ts";
import { BUDGETS, firstResponseBytes, gameLinkBytes, offlineBytes } from "../browser/weights.ts";
import { servePlainPages, slowPhone } from "./phone.ts";
import { median, reportAtMost } from "./report.ts";

/** A first paint is quick to take, and varies by a third from one load to the next. */
const PAGE_ROUNDS = 25;
const GAME_ROUNDS = 5;
const BOARD = "/board/dodge-em/classic";

/** Runs in the page: notes the last tap, and the first frame after a game says that it is ready. */
function noteTimes() {
  addEventListener("pointerup", ({ timeStamp }) => globalThis.tapped = timeStamp, true);
  globalThis.ready = new Promise((resolve) => {
    new MutationObserver(() => {
      if (!document.querySelector("[data-phase=ready]")) return;
      requestAnimationFrame(() => resolve(performance.now() - (globalThis.tapped ?? 0)));
    }).observe(document, { subtree: true, attributes: true, childList: true });
  });
}

const painted = (url) => async ({ page }) => {
  await page.goto(url);
  return await page.evaluate(() =>
    new Promise((resolve) => {
      new PerformanceObserver((list) => {
        const [paint] = list.getEntriesByName("first-contentful-paint");
        if (paint) resolve(paint.startTime);
      }).observe({ type: "paint", buffered: true });
    })
  );
};

const ready = (url) => async ({ page }) => {
  await page.goto(url, { waitUntil: "commit" });
  return await page.evaluate(() => globalThis.ready);
};

const chosen = (title) => async ({ page, open, fingers }) => {
  await open("/");
  await page.waitForTimeout(3000);
  await fingers.tap(await fingers.centreOf(`a:has-text("Play ${title}")`));
  return await page.evaluate(() => globalThis.ready);
};

/** The trials take turns, so that a busy moment on the machine does not fall on one of them. */
async function compare(trials, rounds) {
  for (let round = 0; round < rounds; round++) {
    for (const { measure, times } of trials) {
      const tab = await slowPhone(arcade, { before: noteTimes });
      times.push(await measure(tab));
      await tab.context.close();
    }
  }
  console.log(`Loading on the slow phone: cold cache, median of ${rounds}`);
  for (const { name, times, against, most } of trials) {
    const detail = `${Math.round(median(times))} ms`;
    if (against) reportAtMost(name, median(times) / median(against.times), { most }, detail);
    else console.log(`  ${name}: ${detail}`);
  }
}

const arcade = await openArcade();
const plain = await servePlainPages();
try {
  const { origin } = arcade.host;
  for (let seed = 1; seed <= 25; seed++) {
    await arcade.host.api("/runs", {
      method: "POST",
      headers: { Authorization: `Bearer ${`${seed}`.padStart(32, "a")}` },
      body: JSON.stringify({ replay: encodeReplay(replayOf(autoplay(games[0], "classic", seed))) }),
    });
  }
  const trial = (name, measure, against, most) => ({ name, measure, against, most, times: [] });
  const line = trial("A page of one line", painted(`${plain.origin}/line`));
  const bare = trial("The bare kaboom page", ready(`${plain.origin}/kaboom`));
  const pages = [
    line,
    trial("The home screen", painted(`${origin}/`), line, 1.6),
    trial("A board", painted(origin + BOARD), line, 1.6),
  ];
  const links = [
    bare,
    ...games.flatMap(({ about: { id, title, modes } }) => [
      trial(`${title}'s link`, ready(`${origin}/play/${id}/${modes[0].id}`), bare, 0.6),
      trial(`${title}, from the home screen`, chosen(title), bare, 0.25),
    ]),
  ];
  await compare(pages, PAGE_ROUNDS);
  await compare(links, GAME_ROUNDS);

  console.log("Bytes sent, compressed");
  const weigh = (name, bytes, budget) =>
    reportAtMost(name, bytes / 1000, { most: budget / 1000, unit: " kB" });
  for (const path of ["/", BOARD]) {
    weigh(path, await firstResponseBytes(arcade, path), BUDGETS.page);
  }
  for (const { about } of games) {
    const { ready, game } = await gameLinkBytes(arcade, about);
    weigh(`${about.title}, to ready`, ready, BUDGETS.ready);
    weigh(`${about.title}, until quiet`, game, BUDGETS.game);
  }
  weigh("Kept for offline play", await offlineBytes(arcade), BUDGETS.offline);
} finally {
  await arcade.close();
  await plain.close();
}
