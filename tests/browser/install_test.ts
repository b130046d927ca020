import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { games } from "../../src/games/rules.ts";
import { calmTest, tabOf } from "./arcade.ts";
import { launchOptions } from "./chromium.ts";
import { recordsOn } from "./records.ts";

const SNAKE = "/play/snake/single";
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15";

calmTest(
  "Chromium finds the arcade installable, with every picture that it names",
  async ({ host }) => {
    // An incognito profile can never install.
    const context = await chromium.launchPersistentContext(
      `${host.dataDir}/profile`,
      launchOptions(),
    );
    try {
      const tab = await tabOf(await context.newPage(), host.origin);
      await tab.open("/");
      await tab.offlineReady();
      const cdp = await context.newCDPSession(tab.page);
      assert.deepEqual((await cdp.send("Page.getInstallabilityErrors")).installabilityErrors, []);
      const { errors, data } = await cdp.send("Page.getAppManifest");
      assert.deepEqual(errors, []);

      const { icons, screenshots, shortcuts } = JSON.parse(data);
      assert.ok(icons.some(({ purpose }) => purpose === "maskable"));
      assert.deepEqual(shortcuts.map(({ name }) => name), games.map(({ about }) => about.title));
      const apple = await tab.page.locator("link[rel=apple-touch-icon]").getAttribute("href");
      const pictures = [icons, screenshots, shortcuts.map(({ icons }) => icons)].flat(2);
      for (const { src, sizes } of [...pictures, { src: apple, sizes: "180x180" }]) {
        const png = new DataView(await (await fetch(host.origin + src)).arrayBuffer());
        assert.equal(`${png.getUint32(16)}x${png.getUint32(20)}`, sizes, src);
      }
    } finally {
      await context.close();
    }
  },
);

/** Makes the next game one of many: a short first game is followed by no offer. */
async function beRegular(tab) {
  const [[, { key }]] = await recordsOn(tab, /\.current$/);
  await tab.page.evaluate((record) => {
    localStorage[record] = JSON.stringify({ games: 9 });
    dispatchEvent(new StorageEvent("storage", { key: record }));
  }, `swerve.1.of.${key}.played.snake.single`);
}

calmTest("installing is offered after a game, once, and not on arrival", async (arcade) => {
  const tab = await arcade.visit({ clock: "fake" });
  const browserOffers = () =>
    tab.page.evaluate(() => {
      const offer = new Event("beforeinstallprompt", { cancelable: true });
      return dispatchEvent(Object.assign(offer, { prompt: () => globalThis.prompted = true }));
    });
  await tab.open(SNAKE, "ready");
  assert.equal(await browserOffers(), false);
  assert.equal(await tab.control("Install").count(), 0);
  await beRegular(tab);
  await tab.idleToEnd();
  await tab.page.locator(".marked", { hasText: "More" }).tap();
  await tab.control(/^Install$/).tap();
  assert.equal(await tab.page.evaluate(() => globalThis.prompted), true);

  await tab.open(SNAKE, "ready");
  await browserOffers();
  await tab.idleToEnd();
  assert.equal(await tab.control("Install").or(tab.page.locator(".marked")).count(), 0);
});

calmTest("an iPhone is shown the steps, and plain HTTP what HTTPS would add", async (arcade) => {
  const phone = await arcade.visit({ clock: "fake", userAgent: IPHONE });
  await phone.open(SNAKE, "ready");
  await beRegular(phone);
  await phone.idleToEnd();
  await phone.control("More").tap();
  await phone.page.getByText("Add to Home Screen").waitFor();

  const lan = await arcade.visit({ plain: true });
  await lan.open("/settings");
  await lan.page.getByText("with HTTPS").waitFor();
});
