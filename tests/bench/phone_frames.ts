/** What a frame costs on the slow phone, how soon input shows, and whether memory stays flat. */

import { games } from "../../src/games/rules.ts";
import { openArcade } from "../browser/arcade.ts";
import { openMidway } from "../browser/midway.ts";
import { servePlainPages, slowPhone } from "./phone.ts";
import { quantile, reportAtMost } from "./report.ts";

/** Late in autoplay's runs: Dodge 'Em's last level, the longest snakes, the most meteors. */
const BUSY_SHARES = [0.8, 0.88, 0.96];
const FRAMES_EACH = 100;
const SPRITES = 150;
const GAMES = 50;

/** Runs in the page: times each frame of play, with the page updates that it sets off. */
function timeFrames() {
  const request = requestAnimationFrame.bind(globalThis);
  const spent = new Map();
  globalThis.frameTimes = () => [...spent.values()];
  globalThis.requestAnimationFrame = (callback) =>
    request((now) => {
      const playing = document.querySelector("[data-phase=playing]");
      const start = performance.now();
      callback(now);
      queueMicrotask(() =>
        playing && spent.set(now, (spent.get(now) ?? 0) + performance.now() - start)
      );
    });
}

/** Until there are enough, or the run, which nobody steers, has crashed. */
async function frameTimes({ page }, count) {
  await page.waitForFunction(
    (count) => {
      const stopped = document.querySelector("[data-phase=ready], [data-phase=over]");
      return globalThis.frameTimes().length >= count || stopped;
    },
    count,
    { polling: 200, timeout: 120_000 },
  );
  return await page.evaluate(() => globalThis.frameTimes());
}

async function frameCosts(arcade, plain) {
  const tab = await slowPhone(arcade, { before: timeFrames, offline: false });
  console.log(`A frame's script time, p95, against that of ${SPRITES} plain kaboom sprites`);
  for (const game of games) {
    for (const { id } of game.about.modes.filter(({ players }) => players === 1)) {
      const [ours, bare] = [[], []];
      // Both sides are timed from a new page for as many frames, so both pay for a cold compiler.
      for (const share of BUSY_SHARES) {
        await openMidway(tab, game, id, share);
        const times = await frameTimes(tab, FRAMES_EACH);
        await tab.page.goto(`${plain.origin}/kaboom?${SPRITES}`);
        ours.push(...times);
        bare.push(...(await frameTimes(tab, times.length)).slice(0, times.length));
      }
      const [ms, against] = [quantile(ours, 0.95), quantile(bare, 0.95)];
      const detail = `${ms.toFixed(1)} ms against ${against.toFixed(1)}, ${ours.length} frames`;
      reportAtMost(`${game.about.id}/${id}`, ms / against, { most: 1 }, detail);
    }
  }
  await tab.context.close();
}

/** The pictures of the frames after a start, with a second swipe or without. */
async function picturesAfter(arcade, path, [first, second]) {
  const tab = await arcade.visit({ clock: "fake", seed: 1, reducedMotion: "reduce" });
  await tab.open(path, "ready");
  await tab.fingers.swipe(first);
  await tab.ticks(40);
  if (second) {
    await tab.fingers.down();
    await tab.fingers.slide(second);
  }
  const pictures = [];
  for (let frame = 0; frame < 12; frame++) {
    await tab.frames([1000 / 60]);
    pictures.push(await tab.page.locator(".field canvas").evaluate((canvas) => canvas.toDataURL()));
  }
  await tab.context.close();
  return pictures;
}

async function inputDelays(arcade) {
  console.log("The frame in which a swipe first changes the picture, at 60 Hz");
  for (const { about: { id, modes } } of games) {
    const path = `/play/${id}/${modes[0].id}`;
    const still = await picturesAfter(arcade, path, ["down"]);
    const moved = await picturesAfter(arcade, path, ["down", "left"]);
    const frame = moved.findIndex((picture, at) => picture !== still[at]) + 1 || Infinity;
    // A snake turns at its next move, of which there is one in 9 ticks.
    reportAtMost(id, frame, { most: id === "snake" ? 9 : 2, unit: "" });
  }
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
  await inputDelays(arcade);
  await heapGrowth(arcade);
} finally {
  await arcade.close();
  await plain.close();
}
