import assert from "node:assert/strict";
import editorWords from "../../src/client/editor/words/en.json" with { type: "json" };
import { games } from "../../src/games/rules.ts";
import { arcadeTest } from "./arcade.ts";
import {
  BUDGETS,
  firstResponseBytes,
  gameLinkBytes,
  offlineBytes,
  textsUntilReady,
} from "./weights.ts";

arcadeTest("a phone loads no more than the byte budgets", async (arcade, t) => {
  const within = (bytes, budget) => assert.ok(bytes > 1000 && bytes <= budget, `${bytes} bytes`);

  for (const path of ["/", "/board/dodge-em/classic"]) {
    await t.step(`the first response of ${path}`, async () => {
      within(await firstResponseBytes(arcade, path), BUDGETS.page);
    });
  }
  for (const { about } of games) {
    await t.step(`the link to ${about.title}`, async () => {
      const { ready, game } = await gameLinkBytes(arcade, about);
      within(ready, BUDGETS.ready);
      within(game, BUDGETS.game);
    });
  }
  await t.step("everything kept for offline play", async () => {
    within(await offlineBytes(arcade), BUDGETS.offline);
  });
});

arcadeTest(
  "a mode's link is ready with no course, and a course's with no editor",
  async (arcade) => {
    // Texts that minifying leaves alone: the Tour's routes, a fault of the decoder, and sentences.
    const routes = games.flatMap(({ courses }) => courses.tour.map(({ route }) => route));
    const ofCourses = [...routes, '"other-game"'];
    const ofEditor = Object.values(editorWords).filter((text) => /^[\w ,.:]{30,}$/.test(text));
    const held = (text, marks) => marks.filter((mark) => text.includes(mark));

    const modes = games.flatMap(({ about }) =>
      about.modes.map(({ id }) => `/play/${about.id}/${id}`)
    );
    for (const [at, text] of (await textsUntilReady(arcade, modes)).entries()) {
      assert.deepEqual(held(text, [...ofCourses, ...ofEditor]), [], modes[at]);
    }
    const [course] = await textsUntilReady(arcade, ["/tour/snake/1"]);
    assert.deepEqual(held(course, ofEditor), []);
    assert.equal(held(course, ofCourses).length, 24 + 1, "Its own game's Tour, and the decoder");

    const { page, open } = await arcade.visit();
    const scripts = [];
    page.on(
      "response",
      (response) => response.url().endsWith(".js") && scripts.push(response.text()),
    );
    await open("/make/snake");
    await page.locator("main.editor").waitFor();
    assert.ok(held((await Promise.all(scripts)).join(), ofEditor).length > 3);
  },
);

arcadeTest("the home screen reads, and its links work, with no script", async (arcade) => {
  const tab = await arcade.visit({ javaScriptEnabled: false });
  await tab.open("/");
  for (const { about } of games) {
    await tab.page.getByRole("heading", { name: about.title }).waitFor();
  }
  await tab.control("Today's challenge").tap();
  await tab.page.locator('[href^="/board/snake/"]').first().tap();
  await tab.page.getByRole("heading", { name: "Snake", level: 1 }).waitFor();
});

arcadeTest("no page asks anything of a third party", async (arcade) => {
  const tab = await arcade.visit({ offline: true });
  const origins = new Set();
  tab.context.on("request", (request) => origins.add(new URL(request.url()).origin));
  await tab.open("/play/snake/single", "ready");
  await tab.offlineReady();
  for (const path of ["/", "/daily", "/me", "/board/snake/single"]) await tab.open(path);
  assert.deepEqual([...origins], [arcade.host.origin]);
});

arcadeTest("a frame of play reads nothing from storage", async (arcade) => {
  const tab = await arcade.visit({ clock: "fake", seed: 1 });
  await tab.open("/play/meteor-evader/classic", "ready");
  await tab.fingers.swipe("right");
  await tab.ticks(6);
  await tab.page.evaluate(() => {
    const { getItem } = Storage.prototype;
    globalThis.keysRead = [];
    Storage.prototype.getItem = function (key) {
      globalThis.keysRead.push(key);
      return getItem.call(this, key);
    };
  });
  const before = await tab.hud("time");
  for (let frame = 0; frame < 10; frame++) await tab.ticks(1);
  assert.ok(await tab.hud("time") > before);
  assert.deepEqual(await tab.page.evaluate(() => globalThis.keysRead), []);
});

arcadeTest("a frame of play never makes the browser lay the page out", async (arcade) => {
  const tab = await arcade.visit({ clock: "fake", seed: 1 });
  const cdp = await tab.context.newCDPSession(tab.page);
  await cdp.send("Performance.enable");
  const layouts = async () =>
    (await cdp.send("Performance.getMetrics")).metrics.find(({ name }) => name === "LayoutCount");
  const FRAMES = 60;
  for (const { about } of games) {
    for (const mode of about.modes) {
      await tab.open(`/play/${about.id}/${mode.id}`, "ready");
      const before = await layouts();
      await tab.page.evaluate((frames) => {
        for (let frame = 0; frame < frames; frame++) {
          document.body.style.paddingTop = `${frame % 2}px`;
          globalThis.passFrames([1000 / 60]);
        }
      }, FRAMES);
      // The browser may make a few of its own meanwhile, but not one for each frame.
      const count = (await layouts()).value - before.value;
      assert.ok(count < FRAMES / 2, `${count} layouts in ${about.id}/${mode.id}`);
    }
  }
});

arcadeTest("a game's link plays with the core inside the page, or beside it", async (arcade, t) => {
  for (const [encodings, coreFiles] of [["br, gzip", 0], ["gzip", 1]]) {
    await t.step(`for a browser that takes ${encodings}`, async () => {
      const tab = await arcade.visit();
      await tab.page.route("**/play/**", async (route) => {
        const response = await route.fetch({ headers: { "Accept-Encoding": encodings } });
        await route.fulfill({ response });
      });
      await tab.open("/play/snake/single", "ready");
      assert.equal(await tab.page.locator("script[type=module][src]").count(), coreFiles);
      await tab.fingers.swipe("up");
      await tab.page.locator("[data-phase=playing]").waitFor();
    });
  }
});
