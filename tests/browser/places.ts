/** What the tests of the places where an arcade can live have in common. */

import assert from "node:assert/strict";
import { getMimeType } from "hono/utils/mime";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { tempFolder } from "../server/databases.ts";
import { launchOptions } from "./chromium.ts";
import { builtClient } from "./host.ts";

/** Gathers each request of a profile that fails, but for those that leaving a page cuts off. */
export function failedRequests({ context }) {
  const failed = [];
  context.on("response", (answer) => answer.status() >= 400 && failed.push(answer.url()));
  context.on("requestfailed", (request) => {
    if (request.failure().errorText !== "net::ERR_ABORTED") failed.push(request.url());
  });
  return failed;
}

/** Waits until the worker of the arcade at this address, and no other, controls the page. */
export function keptOffline(page, home) {
  const isOwn = (worker) => navigator.serviceWorker.controller?.scriptURL.startsWith(worker);
  return page.waitForFunction(isOwn, `${home}service_worker.js`, { polling: 100 });
}

/** Asks Chromium itself. An incognito profile can never install, so this makes a lasting one. */
export async function assertInstalls(home, options = {}) {
  using profile = tempFolder();
  await using context = await chromium.launchPersistentContext(profile.path, {
    ...launchOptions(),
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  await page.goto(home);
  await keptOffline(page, home);
  const cdp = await context.newCDPSession(page);
  assert.deepEqual((await cdp.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  const { errors, manifest } = await cdp.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.scope], [[], home]);
  for (const url of [manifest.id, manifest.startUrl, ...manifest.shortcuts.map(({ url }) => url)]) {
    assert.ok(url.startsWith(home), url);
  }
}

/** Another origin, whose page shows the address in its query in a frame. */
export function framingSite() {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const framed = decodeURIComponent(new URL(url).search.slice(1));
    const html =
      `<link rel=icon href=data:,><iframe src="${framed}" width=370 height=700></iframe>`;
    return new Response(html, { headers: { "Content-Type": "text/html" } });
  });
  const origin = `http://127.0.0.1:${server.addr.port}`;
  return {
    origin,
    /** Gives the frame. */
    async show({ page }, address) {
      await page.goto(`${origin}/?${encodeURIComponent(address)}`);
      return page.frames()[1];
    },
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}

/** Gives true, or else what the command said. */
export async function exportInto(folder, dist?) {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "src/build/export/main.ts", folder],
    env: { DIST_DIR: dist ?? await builtClient(), ARCADE_NAME: "Oak Club" },
  }).output();
  return success || new TextDecoder().decode(stderr);
}

/** A server that knows nothing but files. */
export function serveFiles(folder) {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const path = decodeURIComponent(new URL(url).pathname).replace(/\/$/, "/index.html");
    return Deno.readFile(join(folder, path)).then(
      (body) => new Response(body, { headers: { "Content-Type": getMimeType(path) } }),
      () => new Response(null, { status: 404 }),
    );
  });
}
