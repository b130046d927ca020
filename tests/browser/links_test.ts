import assert from "node:assert/strict";
import { calmTest } from "./arcade.ts";

const NAME = "Oak <b>Club</b> & Co";

calmTest("links, the arcade's name and old browsers", async ({ host, visit }, t) => {
  await t.step(
    "the home page, a game, a replay and a room have previews of their own",
    async () => {
      const pictures = new Set();
      const paths = ["/", "/play/snake/course?daily", "/watch", "/room/BCDFGH"];
      for (const path of paths) {
        const html = await (await fetch(host.origin + path)).text();
        const meta = (name) =>
          html.match(`"${name}" content="([^"]*)"`)[1].replaceAll("&amp;", "&");
        assert.equal(meta("og:url"), host.origin + path);
        const picture = await fetch(meta("og:image"));
        assert.equal(picture.headers.get("content-type"), "image/png");
        pictures.add((await picture.bytes()).toBase64());
      }
      assert.equal(pictures.size, paths.length);
    },
  );

  await t.step("a HEAD answer has the length of the GET's", async () => {
    for (const path of ["/daily", "/icons/icon-192.png", "/api/v1/boards/snake/single"]) {
      const ask = (method) =>
        fetch(host.origin + path, { method, headers: { "accept-encoding": "identity" } });
      const { length } = await (await ask("GET")).bytes();
      assert.equal((await ask("HEAD")).headers.get("content-length"), String(length), path);
    }
  });

  await t.step("a browser that is too old is told so, and starts nothing", async () => {
    const before = () => delete CanvasRenderingContext2D.prototype.roundRect;
    const { page } = await visit({ before });
    for (const [path, headings] of [["/play/snake/single", 0], ["/board/snake/single", 1]]) {
      await page.goto(host.origin + path, { waitUntil: "commit" });
      await page.getByRole("alert").getByText(/too old.*Safari 16.*Chrome 108.*Firefox 125/)
        .waitFor();
      await page.waitForFunction(() => document.readyState === "complete");
      assert.equal(await page.locator("h1").count(), headings);
      assert.equal(await page.evaluate(() => localStorage.length), 0);
    }
  });

  await t.step("a bent link leads to its named page, from the server and offline", async () => {
    const { page, open, offlineReady } = await visit({ offline: true });
    await open("/Board/snake/single).");
    assert.equal(page.url(), `${host.origin}/board/snake/single`);
    await offlineReady();
    const manifest = await (await fetch(`${host.origin}/manifest.webmanifest`)).json();
    assert.equal(manifest.name, NAME);
    await host.stop();
    await open("/board/Dodge_Em/classic.#kept");
    assert.equal(page.url(), `${host.origin}/board/dodge-em/classic#kept`);
    await open("/settings,");
    assert.equal((await page.locator(".brand").textContent()).trim(), NAME);
  });
}, { ARCADE_NAME: NAME });
