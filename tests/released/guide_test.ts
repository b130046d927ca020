import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { dirname, join } from "node:path";
import { chromium } from "playwright-core";
import { tabOf } from "../browser/arcade.ts";
import { launchOptions } from "../browser/chromium.ts";
import { startHost } from "../browser/host.ts";

async function deno(cwd, ...args) {
  const env = { DIST_DIR: "dist", NO_COLOR: "1" };
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd, env })
    .output();
  assert.ok(success, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

/** A copy of the project, with the guide's files written and its two lines added. */
async function followGuide(guide) {
  const root = await Deno.makeTempDir({ prefix: "swerve-guide-" });
  for (const name of ["src", "static", "deploy", "tools", "main.ts", "deno.json", "deno.lock"]) {
    await cp(name, join(root, name), { recursive: true });
  }
  // Packages are linked from Deno's cache.
  await deno(root, "install", "--frozen");
  for (const [, path, code] of guide.matchAll(/```ts\n\/\/ (\S+)\n(.*?)```/gs)) {
    await Deno.mkdir(dirname(join(root, path)), { recursive: true });
    await Deno.writeTextFile(join(root, path), code);
  }
  const lists = /^\| `(src\S+)` +\| `(.+?)` from `(.+?)` +\| `(.+?)` +\|$/gm;
  for (const [, path, name, from, entry] of guide.matchAll(lists)) {
    const list = (await Deno.readTextFile(path)).replace(/,?\s*\];\n$/, `, ${entry}];\n`);
    await Deno.writeTextFile(join(root, path), `import { ${name} } from "${from}";\n${list}`);
  }
  return root;
}

const released = await Deno.readTextFile(new URL("adding-a-game-1.md", import.meta.url));

Deno.test("today's guide builds the same game as the released one", async () => {
  const code = (guide) => guide.match(/```ts\n\/\/ .*?```/gs);
  assert.deepEqual(code(await Deno.readTextFile("docs/adding-a-game.md")), code(released));
});

Deno.test({
  name: "the game in the released guide, unchanged, type-checks, plays and reaches its board",
  sanitizeOps: false,
  sanitizeResources: false,
}, async () => {
  const root = await followGuide(released);
  let host, browser;
  try {
    await Promise.all([
      deno(root, "check", "src/games/catch/"),
      deno(root, "lint", "src/games/catch/"),
      deno(root, "task", "build"),
    ]);
    host = await startHost({ DIST_DIR: "dist" }, root);
    browser = await chromium.launch(launchOptions());
    const problems = [];
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
    const tab = await tabOf(page, host.origin, problems);
    await tab.open("/");
    await tab.control("Play Catch").tap();
    await tab.reach("ready");
    await tab.fingers.swipe("left");
    await tab.endSheet();
    await page.locator('.standing[data-status="sent"]').waitFor();
    const { entries } = await host.api("/boards/catch/classic");
    assert.deepEqual(entries.map(({ score }) => score), [await tab.hud("score")]);
    assert.deepEqual(problems, []);
  } finally {
    await browser?.close();
    await host?.close();
    await Deno.remove(root, { recursive: true });
  }
});
