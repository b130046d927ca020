/**
 * Times `deno task dev`, in a copy of the source: from a save to the same run going on in the new
 * code. `deno run -A tests/bench/dev_reload.ts`
 */

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "playwright-core";
import { tabOf } from "../browser/arcade.ts";
import { launchOptions } from "../browser/chromium.ts";
import { tempFolder } from "../server/databases.ts";
import { freePort } from "../server/postgres_cluster.ts";
import { spawnServer } from "../server/server_process.ts";

const SAVES = 5;

using copy = tempFolder();
for (const name of ["src", "static", "main.ts", "deno.json", "deno.lock", "package.json"]) {
  cpSync(name, join(copy.path, name), { recursive: true });
}
await Deno.symlink(resolve("node_modules"), join(copy.path, "node_modules"));
const dev = spawnServer({ dataDir: join(copy.path, "data") }, {
  command: [Deno.execPath(), "run", "-A", "src/build/dev/main.ts"],
  cwd: copy.path,
  env: { PORT: `${freePort()}` },
});
try {
  const origin = await dev.listening;
  assert.ok(origin, dev.output());
  await using browser = await chromium.launch(launchOptions({ shell: true }));
  const page = await browser.newPage({ viewport: { width: 320, height: 568 } });
  const tab = await tabOf(page, origin);
  await tab.open("/play/meteor-evader/classic", "ready");
  await page.keyboard.press("ArrowUp", { delay: 200 });
  await page.waitForFunction(() => document.querySelector("[data-hud=time]").textContent > "0.0");
  for (let save = 1; save <= SAVES; save++) {
    // The ship would not last the whole measurement.
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    const survived = await tab.hud("time");
    const started = performance.now();
    const since = () => Math.round(performance.now() - started);
    const reloaded = page.waitForEvent("request", (request) => request.isNavigationRequest());
    const file = join(copy.path, "src/games/meteor_evader/cartridge.ts");
    await Deno.writeTextFile(file, `globalThis.save = ${save};\n`, { append: true });
    const reloadMs = await reloaded.then(since);
    await page.waitForFunction((save) => globalThis.save === save, save);
    await page.locator("main[data-phase]").waitFor();
    const backMs = since();
    assert.ok(survived > 0 && await tab.hud("time") >= survived, "The run goes on.");
    console.log(`Reloading after ${reloadMs} ms; ${await tab.phase()} after ${backMs} ms.`);
  }
  assert.equal(await page.evaluate(() => navigator.serviceWorker.controller), null);
  console.log(dev.output().match(/^Built.*/gm).join(" "));
} finally {
  await dev.stop();
}
