/** The slow phone, and the plain pages that the arcade is measured against. */

import * as esbuild from "esbuild";
import { brotliCompressSync } from "node:zlib";

/** A new profile at 390×844, on 1.6 Mbit/s with a round trip of 150 ms, its CPU slowed 4×. */
export async function slowPhone(arcade, options = {}) {
  const tab = await arcade.visit({ density: 2, offline: true, hurried: true, ...options });
  const cdp = await tab.context.newCDPSession(tab.page);
  const bytesPerSecond = 1_600_000 / 8;
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // A new profile's own start-up is no part of any page.
  await tab.page.waitForTimeout(500);
  return tab;
}

/** kaboom as its package ships it, on a canvas the size of ours, with a number of sprites. */
const BARE_KABOOM = `
  import kaboom from "kaboom";
  const k = kaboom({ width: 390, height: 390, pixelDensity: 2, global: false, debug: false });
  const sprites = Number(location.search.slice(1));
  if (sprites) k.loadBean();
  k.onDraw(() => {
    document.querySelector("main").dataset.phase ??= "ready";
    for (let at = 0; at < sprites; at++) {
      k.drawSprite({ sprite: "bean", pos: k.vec2(at % 15 * 24, at / 15 * 32), width: 24 });
    }
  });`;

/** Serves `/line`, a page of one line, and `/kaboom?SPRITES`. */
export async function servePlainPages() {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: BARE_KABOOM, resolveDir: Deno.cwd() },
    bundle: true,
    minify: true,
    write: false,
  });
  await esbuild.stop();
  const head = `<!doctype html><meta name=viewport content="width=device-width">`;
  const files = new Map([
    ["/line", ["text/html", `${head}<p>Hello`]],
    ["/kaboom", ["text/html", `${head}<main></main><script type=module src=/kaboom.js></script>`]],
    ["/kaboom.js", ["text/javascript", outputFiles[0].text]],
  ].map(([path, [type, text]]) => [path, { type, body: brotliCompressSync(text) }]));
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const file = files.get(new URL(url).pathname);
    if (!file) return new Response(null, { status: 404 });
    return new Response(file.body, {
      headers: { "Content-Type": file.type, "Content-Encoding": "br" },
    });
  });
  return { origin: `http://127.0.0.1:${server.addr.port}`, close: () => server.shutdown() };
}
