import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { languagesOf, readFolders } from "../../src/build/words/folders.ts";
import { games } from "../../src/games/rules.ts";
import { fileIn } from "../../src/words/languages.ts";
import { swerve } from "../cli/swerve.ts";
import { playerAt } from "../server/site/boards_crowd.ts";
import { calmTest } from "./arcade.ts";
import { alleyRun, fly } from "./course_moves.ts";
import { builtClient } from "./host.ts";

/** `SHOTS=FOLDER` saves a picture of each screen, and `SHOTS_IN=de,ar` keeps to those languages. */
const SHOTS = Deno.env.get("SHOTS");
const LANGUAGES = Deno.env.get("SHOTS_IN")?.split(",") ?? languagesOf(readFolders());

/** Other scripts are measured in Noto, as Android draws them. `.ci/run` installs it. */
const HAS_FONTS = Deno.env.has("CI") ||
  existsSync("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc");

/** Runs in the page: the texts that leave the screen or their box, or break inside a word of a control. */
function cutLabels() {
  const found = [];
  const range = document.createRange();
  const walker = document.createTreeWalker(
    document.querySelector("dialog[open], .sheet") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  texts: while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (
      !data.trim() || parent.closest(".unseen, [translate=no], bdi, option, svg, script, noscript")
    ) continue;
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNodeContents(walker.currentNode);
    const text = range.getBoundingClientRect();
    let isCut = text.left < -1 || text.right > innerWidth + 1;
    for (let box = parent; box && box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, clipPath } = getComputedStyle(box);
      if (clipPath === "inset(50%)") continue texts;
      if (/auto|scroll/.test(overflowY)) break;
      if (overflowX === "visible" && !box.matches("button, .button")) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      // A line's box stands out a little above and below its letters.
      const slack = parseFloat(getComputedStyle(parent).fontSize) / 2;
      isCut ||= text.left < left - 1 || text.right > right + 1 || text.top < top - slack ||
        text.bottom > bottom + slack;
    }
    const words = parent.closest("a, button, h1, h2")
      ? data.matchAll(/(?:(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])[\p{L}\p{M}])+/gu)
      : [];
    for (const { index, 0: word } of words) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      isCut ||= new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
    }
    if (isCut) found.push(data.trim());
  }
  return found;
}

calmTest("at 320×568 no label is cut off, in any language", async ({ host, visit }, t) => {
  const ida = playerAt(host, "Ida");
  const run = await ida.play("dodge-em/classic", { effort: 300 });
  const group = await ida.makeGroup("Class 4");
  const course = await ida.ask("POST", "/courses", { replay: alleyRun(9).replay });
  await ida.ask("POST", `/groups/${group}/courses`, { course: course.id });
  const hostLink = (await swerve(["host-link"], host)).out.trim();
  const tab = await visit({ viewport: { width: 320, height: 568 }, clock: "fake", seed: 1 });
  const { page } = tab;
  await page.goto(hostLink);
  await page.locator("nav.chips").waitFor();
  await tab.open("/room");
  await tab.control("Make a room").tap();
  const room = await page.locator(".invitation .code").textContent();

  for (const language of LANGUAGES) {
    const ignore = !HAS_FONTS && new Intl.Locale(language).maximize().script !== "Latn";
    await t.step({
      name: language,
      ignore,
      fn: async () => {
        const cut = [];
        let shots = 0;
        async function read(name, ready) {
          await page.locator(ready).first().waitFor({ state: "attached" });
          await tab.frames([0, 0]);
          await page.evaluate(() => {
            for (const part of document.querySelectorAll("details")) part.open = true;
            return document.fonts.ready;
          });
          for (const text of await page.evaluate(cutLabels)) cut.push(`${name}: ${text}`);
          if (SHOTS) await page.screenshot({ path: `${SHOTS}/${language}-${10 + shots++}.png` });
        }
        /** With no new document, which is quicker. */
        async function go(path, ready) {
          await page.evaluate((path) => {
            document.querySelector("main").dataset.left = "";
            history.pushState(null, "", path);
            dispatchEvent(new PopStateEvent("popstate"));
          }, path);
          await page.locator("main[data-left]").waitFor({ state: "detached" });
          await read(path, ready);
        }

        await tab.open(`/?lang=${language}`);
        await read("home", `html[lang=${language}] .players`);
        await go("/friends", ".columns");
        await go("/me", ".players");
        await go("/settings", "select");
        await go("/tour", ".world");
        await go("/make", ".new-course");
        await go("/daily", ".live");
        await go("/board/dodge-em/classic", ".live");
        await go(`/run/${run.id}`, ".live");
        await go(`/group/${group}`, ".live");
        await go("/room", ".entrance button");
        await go(`/room/${room}`, ".invitation .code");
        await go(`/course/${course.id}`, ".course-front .primary");
        await page.locator(".course-front .primary").tap();
        await tab.reach("ready");
        await fly(tab, alleyRun(0).track);
        await tab.endSheet();
        await read("a clear", ".sheet.end");
        for (const { about: { id, modes } } of games) {
          await go(`/play/${id}`, ".choices");
          await page.locator(".choices > *").nth(2).tap();
          await read(`${id}'s help`, ".help");
          await go(`/make/${id}`, ".drawing");
          await page.locator(".tools > *").last().tap();
          await read(`${id}'s field`, "dialog[open]");
          await page.locator("dialog[open] .primary").tap();
          await go(`/tour/${id}/1`, "[data-phase=ready] .seat");
          for (const mode of modes.toReversed()) {
            await go(`/play/${id}/${mode.id}`, "[data-phase=ready] .seat");
          }
        }
        await page.locator(".bar button").first().tap();
        await read("a pause", ".sheet.pause");
        await page.locator(".sheet.pause .primary").tap();
        await tab.idleToEnd();
        await read("the end", ".sheet.end");
        for (const name of ["players", "arcade"]) {
          await tab.open(`/host?show=${name}`);
          await read(`the host's ${name}`, ".host .card");
        }
        assert.deepEqual(cut, []);
      },
    });
  }
});

Deno.test("in any language a game's link is within 3 kB of English's", async () => {
  const dist = await builtClient();
  function bytes(language, game) {
    const { script, parts } = JSON.parse(
      Deno.readTextFileSync(join(dist, fileIn(language, "bundle.json"))),
    );
    return [...new Set([fileIn(language, "shell.html"), script, ...parts.play, ...parts[game]])]
      .reduce((sum, file) => sum + Deno.statSync(join(dist, "public", `${file}.br`)).size, 0);
  }
  for (const language of LANGUAGES) {
    for (const { about: { id } } of games) {
      const more = bytes(language, id) - bytes("en", id);
      assert.ok(more <= 3000, `${id} in ${language} takes ${more} bytes more.`);
    }
  }
});
