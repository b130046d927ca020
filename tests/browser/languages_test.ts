import assert from "node:assert/strict";
import { build } from "../../src/build/build.ts";
import { dayOf } from "../../src/protocol/periods.ts";
import { games } from "../../src/games/rules.ts";
import { swerve } from "../cli/swerve.ts";
import { tempFolder } from "../server/databases.ts";
import { playerAt } from "../server/site/boards_crowd.ts";
import { LONG, madeUpFolders, MIRRORED, respell } from "../words/made_up.ts";
import { calmTest } from "./arcade.ts";
import { exportInto, keptOffline, serveFiles } from "./places.ts";

const SMALL_PHONE = { width: 320, height: 568 };

/** `SHOTS=FOLDER` saves a picture of each screen, and `SHOTS_IN` names another language for them. */
const SHOTS = Deno.env.get("SHOTS");
const WALKED = Deno.env.get("SHOTS_IN") ?? LONG;

const settings = {
  ARCADE_NAME: "Λέσχη",
  DIST_DIR: await Deno.makeTempDir({ prefix: "swerve-dist-" }),
};
addEventListener("unload", () => Deno.removeSync(settings.DIST_DIR, { recursive: true }));
await build(settings.DIST_DIR, madeUpFolders());

/** Runs in the page: all that it shows or says, but for what it marks as a name or a code. */
function wordsOnPage() {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!parentElement.closest("script, style, noscript, [translate=no], kbd, code, pre")) {
      texts.push(data);
    }
  }
  for (const name of ["aria-label", "aria-valuetext", "placeholder", "title", "alt"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
      texts.push(element.getAttribute(name));
    }
  }
  return texts;
}

/** Links, the browser's name, and codes and keys, which have no small letters. */
const NO_WORD = /https?:\S+|Chrome, \w+|[\d.]+:\d+\S*|\b[A-Z\d]+\b/g;

const inNoMessage = (texts) => texts.filter((text) => /[a-z]/i.test(text.replace(NO_WORD, "")));

calmTest("every word on every screen is in a message", async ({ host, visit }, t) => {
  const ida = playerAt(host, "Ида");
  const run = await ida.play("dodge-em/classic", { effort: 300 });
  const group = await ida.makeGroup("Класс");
  const tab = await visit({ viewport: SMALL_PHONE, locale: WALKED, clock: "fake", seed: 1 });
  const { page } = tab;
  const headers = { "Accept-Language": WALKED };
  const bare = new Map();
  let shots = 0;
  async function read(name, ready) {
    await page.locator(ready).first().waitFor();
    for (const text of inNoMessage(await page.evaluate(wordsOnPage))) bare.set(text, name);
    if (SHOTS) await page.screenshot({ path: `${SHOTS}/${100 + shots++}.png` });
  }
  async function press(english) {
    await page.locator("[data-settling]").waitFor({ state: "detached" });
    await tab.control(`⟦${respell(english, WALKED)}⟧`).first().tap();
  }
  async function step(name, body) {
    await t.step(name, async () => {
      bare.clear();
      await body();
      assert.deepEqual(Object.fromEntries(bare), {});
    });
  }
  await tab.open("/me");
  await page.locator("input[name=name]").first().fill("Лев");
  await press("Rename");

  for (const { about, courses } of games) {
    await step(about.title, async () => {
      for (const mode of about.modes.toReversed()) {
        await tab.open(`/play/${about.id}/${mode.id}`, "ready");
        await tab.ticks(1);
        await read(mode.id, ".play-area .seat");
      }
      await tab.idleToEnd();
      await read("the end", ".sheet.end");
      await tab.open(`/play/${about.id}`, "menu");
      await read("the menu", ".sheet");
      await press("Help");
      await read("the help", ".sheet dl, .sheet table, .sheet ul");
      if (!courses) return;
      await tab.open(`/tour/${about.id}/1`, "ready");
      await tab.ticks(1);
      await read("a course", ".play-area .seat");
      await page.keyboard.press("Escape");
      await read("a pause", ".sheet");
      await tab.open(`/make/${about.id}`);
      await read("the editor", "main button");
    });
  }

  await step("the pages, from the server and from the browser", async () => {
    for (
      const [path, ready] of [
        ["/", ".players"],
        ["/friends", ".way"],
        ["/board/dodge-em/classic", ".live"],
        [`/board/dodge-em/classic?group=${group}&view=big`, ".live"],
        [`/board/snake/single?daily=${dayOf(Date.now())}`, ".live"],
        [`/run/${run.id}`, ".live"],
        [`/group/${group}`, ".live"],
        ["/daily", ".live"],
        ["/tour", "main svg"],
        ["/make", "main a"],
        ["/watch#1.snake", ".problem"],
        ["/course#2.snake", "main a"],
        ["/invite", "[role=status]"],
        ["/settings", "select"],
        ["/run/nothing", "main a"],
        ["/nothing", "main a"],
        ["/me", "#runs"],
      ]
    ) {
      const html = await (await fetch(host.origin + path, { headers })).text();
      const sent = html.replace(/<(script|style)\b.*?<\/\1>|&\w+;/gs, "")
        .matchAll(/>([^<]+)<|(?:og:title|description)" content="([^"]+)/g);
      for (const text of inNoMessage([...sent].map((found) => found[1] ?? found[2]))) {
        bare.set(text, `${path} as sent`);
      }
      await tab.open(path);
      await read(path, ready);
    }
    await tab.unfold();
    await press("Delete everything");
    await page.locator("#devices input").fill("2345-6789");
    await press("Bring here");
    await read("a refusal", "#devices .problem");
    await tab.open(`/run/${run.id}`);
    await press("Share");
    await read("sharing", "dialog .qr");
  });

  await step("a room", async () => {
    await tab.open("/room/CDF346");
    await read("no such room", "main .actions a");
    await tab.open("/room");
    await read("the way in", "main button");
    await press("Make a room");
    await read("the lobby", ".invitation .code");
  });

  await step("the host's page", async () => {
    await page.goto((await swerve(["host-link"], host)).out.trim());
    await read("the host's page", "input[type=checkbox]");
    for (const link of await page.locator("nav.chips > *").all()) {
      await link.tap();
      await link.and(page.locator("[aria-current]")).waitFor();
      await page.waitForLoadState("networkidle");
      await read("a tab of the host's", "nav.chips");
    }
  });
}, settings);

calmTest("a language is chosen, kept, and there with no network", async ({ host, visit }, t) => {
  const languageOf = (html) => /<html lang="([^"]+)" dir="(\w+)"/.exec(html).slice(1).join(" ");

  await t.step("the server follows the address, the device's choice, the browser", async () => {
    const asked = await Promise.all([
      ["/", {}, "en ltr"],
      ["/", { "Accept-Language": "ur, en;q=0.5, ar-EG;q=0.8" }, `${MIRRORED} rtl`],
      ["/daily", { "Accept-Language": "ar", Cookie: `lang=${LONG}` }, `${LONG} ltr`],
      ["/?lang=en", { "Accept-Language": "ar", Cookie: `lang=${LONG}` }, "en ltr"],
      ["/?lang=klingon", { "Accept-Language": "el" }, `${LONG} ltr`],
    ].map(async ([path, headers, expected]) => {
      const answer = await fetch(host.origin + path, { headers });
      assert.match(answer.headers.get("Vary"), /Accept-Language, Cookie/);
      return [languageOf(await answer.text()), expected];
    }));
    for (const [given, expected] of asked) assert.equal(given, expected);
  });

  await t.step("the manifest and a preview's picture have addresses of their own", async () => {
    const html = await (await fetch(`${host.origin}/?lang=el`)).text();
    const manifest = await (await fetch(host.origin + /"manifest"[^>]* href="(.+?)"/.exec(html)[1]))
      .json();
    assert.deepEqual([manifest.lang, manifest.name], [LONG, settings.ARCADE_NAME]);
    assert.ok(manifest.description.includes(respell("pocket")));
    const picture = /og:image" content="(.+?)"/.exec(html)[1].replaceAll("&amp;", "&");
    const tagOf = async (url, headers) =>
      (await fetch(url, { method: "HEAD", headers })).headers.get("ETag");
    const english = await tagOf(picture.split("?")[0]);
    assert.equal(await tagOf(picture), `"${new URL(picture).searchParams.get("v")}"`);
    assert.notEqual(await tagOf(picture), english);
    assert.equal(await tagOf(picture.split("?")[0], { "Accept-Language": "el" }), english);
  });

  await t.step("right to left, the field's parts stay where they are", async () => {
    const places = await Promise.all(["en", "ar"].map(async (locale) => {
      const tab = await visit({ locale, viewport: { width: 844, height: 390 } });
      await tab.open("/play/snake/two-players", "ready");
      const seats = tab.page.locator(".seat");
      await seats.nth(1).waitFor();
      const lefts = await seats.evaluateAll((all) => all.map((seat) => seat.offsetLeft));
      await tab.context.close();
      return lefts;
    }));
    assert.deepEqual(places[1], places[0]);
  });

  const tab = await visit({ offline: true, locale: "el-GR" });
  const { page } = tab;
  const speaks = (language) => page.locator(`html[lang="${language}"] select`).waitFor();
  const keptShells = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(stores.map((store) => store.keys()))).flat()
        .flatMap(({ url }) => /shell[\w.-]+/.exec(url) ?? []).sort();
    });

  await t.step("a phone keeps its own language alone", async () => {
    await tab.open("/settings");
    await speaks(LONG);
    await tab.offlineReady();
    assert.deepEqual(await keptShells(), [`shell.${LONG}.html`]);
  });

  await t.step("Settings changes it, and back again with no server", async () => {
    await page.locator("select").selectOption("en");
    await speaks("en");
    assert.equal(page.url(), `${host.origin}/settings`);
    await page.waitForFunction(
      () => navigator.serviceWorker.controller.scriptURL.includes("?en,"),
      null,
      { polling: 100 },
    );
    await host.stop();
    await tab.open("/settings");
    await speaks("en");
    await page.locator("select").selectOption(MIRRORED);
    await page.getByText("This language is not on this device yet.").waitFor();
    await page.locator("select").selectOption(LONG);
    await speaks(LONG);
    await tab.open("/play/snake/single", "ready");
    assert.equal(await page.locator("html").getAttribute("lang"), LONG);
  });
}, settings);

calmTest(
  "plain files speak the browser's language, or the chosen one, offline too",
  async ({ visit }) => {
    using site = tempFolder();
    assert.equal(await exportInto(`${site.path}/arcade`, settings.DIST_DIR), true);
    await using server = serveFiles(site.path);
    const home = `http://127.0.0.1:${server.addr.port}/arcade/`;
    const { page } = await visit({ locale: MIRRORED, offline: true });
    async function assertIn(language, address) {
      await page.goto(home + address);
      await page.getByRole("heading", { name: respell("Settings", language) }).first().waitFor();
      const spoken = await page.locator("html").evaluate(({ lang, dir }) => [lang, dir]);
      assert.deepEqual(spoken, [language, language === MIRRORED ? "rtl" : "ltr"]);
    }
    await assertIn(LONG, `settings.html?lang=${LONG}`);
    await assertIn(LONG, "settings.html");
    await keptOffline(page, home);
    await assertIn(MIRRORED, `settings.html?lang=${MIRRORED}`);
    await assertIn(LONG, `settings.html?lang=${LONG}`);
    await server.shutdown();
    await assertIn(LONG, "settings.html");
    await assertIn(LONG, "settings.html?lang=en");
  },
  settings,
);
