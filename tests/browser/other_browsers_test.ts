import assert from "node:assert/strict";
import { HARD_NAMES, playerAt } from "../server/site/boards_crowd.ts";
import { calmTest, DESKTOP } from "./arcade.ts";
import { rowsOf, signIn } from "./boards_visitor.ts";

/** Runs in the page: does to the text what Chrome's translator does, into capitals. */
function translate() {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const { parentElement: parent, data } = text;
    if (!data.trim() || parent.translate === false || parent.closest("font")) continue;
    const font = document.createElement("font");
    font.textContent = data.toUpperCase();
    text.replaceWith(font);
  }
}

/** Runs in the page: whatever is wider than the screen, or than a box that would cut it. */
function overflows() {
  const width = document.documentElement.clientWidth;
  return [...document.querySelectorAll("#app *:not(svg *, .unseen)")]
    .filter((box) =>
      box.getBoundingClientRect().right > width + 1 ||
      (box.matches("li, button, .button, .card") && box.scrollWidth > box.clientWidth + 1)
    ).filter((box, _, all) => all.every((other) => other === box || !other.contains(box)))
    .map((box) => box.outerHTML.slice(0, 80));
}

calmTest("other people's browsers", async ({ host, visit }, t) => {
  const ann = playerAt(host, HARD_NAMES[0]);
  const run = await ann.play("meteor-evader/classic", { effort: 2000 });
  const code = await ann.makeGroup(HARD_NAMES[0], [ann]);
  const phone = await visit({ viewport: { width: 360, height: 640 } });
  const desk = await visit({ viewport: DESKTOP });
  await signIn(phone, ann);

  await t.step("text goes on changing under a page translator, and names are spared", async () => {
    await phone.open("/");
    await phone.control("Add a player").tap();
    await phone.control("Player 2").waitFor();
    const cards = () => rowsOf(phone, ".game-best");
    const second = await cards();
    await phone.page.evaluate(translate);
    assert.deepEqual(await cards(), second.map((text) => text.toUpperCase()));
    assert.equal((await rowsOf(phone, ".players bdi"))[1], "Player 2");
    await phone.control(ann.name).click();
    await phone.page.locator("[data-medal]").waitFor();
    assert.match((await cards())[1], /^Best: [\d.]+ s$/);
    await phone.page.evaluate(translate);
    await phone.control("Player 2").click();
    await phone.page.locator("[data-medal]").waitFor({ state: "detached" });
    assert.equal((await cards())[1], second[1]);
    await phone.control(ann.name).click();
  });

  await t.step(
    "every page reflows with a 32 px font, and when zoomed to twice the size",
    async () => {
      const faults = [];
      const devtools = await phone.context.newCDPSession(phone.page);
      const paths = [
        "/",
        "/friends",
        "/me",
        "/settings",
        "/daily",
        "/board/meteor-evader/classic",
        "/room",
      ];
      for (const path of [...paths, `/group/${code}`, `/run/${run.id}`, "/watch"]) {
        // The client asks the time once its own screen has taken over.
        await Promise.all([phone.page.waitForResponse("**/time"), phone.open(path)]);
        for (const [width, standard] of [[360, 32], [180, 16]]) {
          await phone.page.setViewportSize({ width, height: 640 });
          await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
          for (const box of await phone.page.evaluate(overflows)) {
            faults.push(`${path} ${width} ${box}`);
          }
        }
      }
      assert.deepEqual(faults, []);
    },
  );

  await t.step("under forced colours, a switch and a chip show their state", async () => {
    await desk.page.emulateMedia({ forcedColors: "active" });
    await desk.open("/settings");
    const sound = desk.page.getByRole("switch", { name: "Sound" });
    const on = await sound.screenshot();
    // A real click would leave the pointer over it, which changes its look too.
    await sound.dispatchEvent("click");
    assert.notDeepEqual(await sound.screenshot(), on);
    await desk.open("/");
    await desk.control("Add a player").click();
    const first = desk.control("Player 1");
    const border = () => first.evaluate((chip) => getComputedStyle(chip).borderTopWidth);
    const unchosen = await border();
    await first.click();
    assert.notEqual(await border(), unchosen);
  });

  await t.step(
    "Settings offers to install when opened directly, and has no idle switch",
    async () => {
      await desk.open("/settings");
      await desk.page.getByText("use your browser's menu").waitFor();
      await desk.page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
      await desk.control("Install").waitFor();
      assert.equal(await desk.page.getByRole("switch", { name: "Vibration" }).count(), 0);
    },
  );

  await t.step("a key that is refused, or taken from another job, gets a word", async () => {
    const beside = desk.page.locator("button:has-text('Shield') + [role=alert]");
    for (const [key, words] of [["1", "choose from the menus"], ["h", "“Haste” had that key"]]) {
      await desk.control("Shield").click();
      await desk.control("Shield Press a key").waitFor();
      await desk.page.keyboard.press(key);
      await beside.filter({ hasText: words }).waitFor();
    }
    await desk.control("Haste Y").waitFor();
  });
});
