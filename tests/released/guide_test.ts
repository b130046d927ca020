import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { dirname, join } from "node:path";
import { chromium } from "playwright-core";
import { decodeReplay } from "../../src/engine/replay.ts";
import { tabOf } from "../browser/arcade.ts";
import { launchOptions } from "../browser/chromium.ts";
import { startHost } from "../browser/host.ts";
import { until } from "../engines/browser.ts";

async function deno(cwd, ...args) {
  const env = { DIST_DIR: "dist", BUILD_LANGUAGES: "en", NO_COLOR: "1" };
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd, env })
    .output();
  assert.ok(success, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

/** A copy of the project, with each guide's files written and its two lines added. */
async function followGuides(guides) {
  const root = await Deno.makeTempDir({ prefix: "swerve-guide-" });
  for (const name of ["src", "static", "deploy", "tools", "main.ts", "deno.json", "deno.lock"]) {
    await cp(name, join(root, name), { recursive: true });
  }
  // Packages are linked from Deno's cache.
  await deno(root, "install", "--frozen");
  const guide = guides.join("\n");
  const files = [
    ...guide.matchAll(/```ts\n\/\/ (\S+)\n(.*?)```/gs),
    ...guide.matchAll(/`(src\S+\.json)`:\n\n```json\n(.*?)```/gs),
  ];
  for (const [, path, code] of files) {
    await Deno.mkdir(dirname(join(root, path)), { recursive: true });
    await Deno.writeTextFile(join(root, path), code);
  }
  const lists = /^\| `(src\S+)` +\| `(.+?)` from `(.+?)` +\| `(.+?)` +\|$/gm;
  for (const [, path, name, from, entry] of guide.matchAll(lists)) {
    const file = join(root, path);
    const list = (await Deno.readTextFile(file)).replace(/,?\s*\];\n$/, `, ${entry}];\n`);
    await Deno.writeTextFile(file, `import { ${name} } from "${from}";\n${list}`);
  }
  return root;
}

const read = (path) => Deno.readTextFileSync(new URL(path, import.meta.url));
const codeIn = (guide) => guide.match(/```.*?```/gs).join();

/** The guides of the first two releases build Catch. The third's builds Drip, as today's does. */
const [first, third, todays] = [
  "adding-a-game-1.md",
  "adding-a-game-3.md",
  "../../docs/adding-a-game.md",
].map(read);

const options = { sanitizeOps: false, sanitizeResources: false };

Deno.test(
  "the released guides' games, unchanged, type-check, play and reach their boards",
  options,
  (t) => tryGuides(t, third),
);

if (codeIn(todays) !== codeIn(third)) {
  Deno.test("so does the game of today's guide", options, (t) => tryGuides(t, todays));
}

async function tryGuides(t, dripGuide) {
  const root = await followGuides([first, dripGuide]);
  let host, browser;
  try {
    await Promise.all([
      deno(root, "check", "src/games/catch/", "src/games/drip/"),
      deno(root, "lint", "src/games/catch/", "src/games/drip/"),
      deno(root, "task", "build"),
    ]);
    host = await startHost({ DIST_DIR: "dist" }, root);
    browser = await chromium.launch(launchOptions());
    const problems = [];
    const options = { viewport: { width: 390, height: 844 }, hasTouch: true };

    const open = async (title) => {
      const tab = await tabOf(await browser.newPage(options), host.origin, problems);
      await tab.open("/");
      await tab.control(`Play ${title}`).tap();
      await tab.reach("ready");
      return tab;
    };

    /** Waits for the game's end, and gives the run that the server has. */
    const storedRun = async (tab, game) => {
      await tab.endSheet();
      await tab.page.locator('.standing[data-status="sent"]').waitFor();
      const { entries } = await host.api(`/boards/${game}/classic`);
      assert.deepEqual(entries.map(({ score }) => score), [await tab.hud("score")]);
      return await host.api(`/runs/${entries[0].run}`);
    };

    await t.step("Catch, by a swipe", async () => {
      const tab = await open("Catch");
      await tab.fingers.swipe("left");
      await storedRun(tab, "catch");
    });

    await t.step("Drip, by a finger that counts where and as it goes down", async () => {
      const tab = await open("Drip");
      await tab.page.getByText("Tap here, or anywhere").waitFor();
      const { x, y, width, height } = await tab.page.locator(".field canvas").boundingBox();
      const fourthLane = { x: x + 0.7 * width, y: y + height + 40 };
      // A new screen takes no tap for a moment, since that could be the rest of a double tap.
      await until("a finger to start the game", async () => {
        await tab.fingers.down(fourthLane);
        await tab.page.evaluate(() =>
          new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
        );
        if (await tab.phase() !== "ready") return true;
        await tab.fingers.up();
      });
      await tab.fingers.slide("left");
      await tab.fingers.up();
      const [track] = decodeReplay((await storedRun(tab, "drip")).replay).tracks;
      assert.deepEqual([track.length, ...track.slice(0, 3)], [4, 4, 1, 0]);
    });
    assert.deepEqual(problems, []);
  } finally {
    await browser?.close();
    await host?.close();
    await Deno.remove(root, { recursive: true });
  }
}
