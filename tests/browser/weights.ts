/** Counts the bytes that a phone loads, as the server sends them: compressed, with no headers. */

import { get } from "node:http";
import { buffer } from "node:stream/consumers";

export const BUDGETS = { page: 14_000, ready: 70_000, game: 120_000, offline: 350_000 };

function sentBytes(url) {
  return new Promise((resolve, reject) => {
    get(url, { headers: { "Accept-Encoding": "br, gzip" }, agent: false }, (response) => {
      buffer(response).then(({ length }) => resolve(length), reject);
    }).on("error", reject);
  });
}

async function total(urls) {
  return (await Promise.all([...new Set(urls)].map(sentBytes))).reduce((sum, bytes) => sum + bytes);
}

export function firstResponseBytes({ host }, path) {
  return sentBytes(host.origin + path);
}

/** Runs in the page. */
function noteReady() {
  new MutationObserver(() => {
    if (document.querySelector("[data-phase=ready]")) globalThis.readyAt ??= performance.now();
  }).observe(document, { subtree: true, attributes: true, childList: true });
}

/** The page's address, and all that it had asked for when its game was ready. */
function askedWhenReady({ page }) {
  return page.evaluate(() =>
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
      .filter(({ startTime }) => startTime <= globalThis.readyAt).map(({ name }) => name)
  );
}

/** The text of all that each link loads until its game is ready. */
export async function textsUntilReady(arcade, paths) {
  const tab = await arcade.visit({ before: noteReady, clock: "fake" });
  const texts = [];
  for (const path of paths) {
    await tab.open(path, "ready");
    const urls = await askedWhenReady(tab);
    texts.push((await Promise.all(urls.map(async (url) => (await fetch(url)).text()))).join());
  }
  await tab.context.close();
  return texts;
}

/**
 * `ready` is all that the page has asked for when the game is ready. `game` is all that it asks for
 * until the network is quiet: the typeface, the menus and the sound too, and on a busy machine the
 * home screen.
 */
export async function gameLinkBytes(arcade, game) {
  const tab = await arcade.visit({ before: noteReady });
  const urls = [];
  tab.page.on("request", (request) => urls.push(request.url()));
  await tab.open(`/play/${game.id}/${game.modes[0].id}`, "ready");
  await tab.page.waitForLoadState("networkidle");
  const early = await askedWhenReady(tab);
  await tab.context.close();
  return { ready: await total(early), game: await total(urls) };
}

export async function offlineBytes(arcade) {
  const tab = await arcade.visit({ offline: true });
  await tab.open("/settings");
  await tab.offlineReady();
  const urls = await tab.page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });
  await tab.context.close();
  return await total([...urls, `${tab.origin}/service_worker.js`]);
}
