/**
 * Draws a sheet of the screens at each size, and counts the controls and words on each:
 * `deno run -A tests/browser/sheets.ts FOLDER [WIDTHxHEIGHT…]`. It shows the checkout that it is run
 * in, so a release can be set beside today's. A screen that a checkout lacks is left out.
 */

const { openArcade } = await import(`${Deno.cwd()}/tests/browser/arcade.ts`);

const [folder, ...asked] = Deno.args;
const SIZES = asked.length ? asked : ["360x640", "390x844", "844x390", "820x1180", "1280x720"];
const SHEET_WIDTH = 1960;

const at = (path, sign, ...taps) => async (tab) => {
  if (!(await fetch(tab.origin + path, { method: "HEAD" })).ok) return false;
  await tab.open(path);
  await tab.page.locator(sign).first().waitFor();
  for (const name of taps) await tab.control(name).first().click();
};

const withArrows = (path) => async (tab) => {
  await at("/settings", ".switch")(tab);
  await tab.page.getByRole("switch", { name: "Arrow buttons", checked: false }).evaluateAll(
    (switches) => switches[0]?.click(),
  );
  await tab.open(path, "ready");
};

const SCREENS = {
  home: at("/", ".players"),
  friends: at("/friends", ".columns"),
  me: at("/me", ".players"),
  settings: at("/settings", ".switch"),
  tour: at("/tour", ".game-tabs"),
  make: at("/make", ".course-list"),
  daily: at("/daily", ".live"),
  room: at("/room", ".entrance"),
  scores: at("/board/snake/single", ".hero"),
  menu: at("/play/snake", ".choices"),
  "menu-for-two": at("/play/snake?mode=two-players", ".choices"),
  help: at("/play/dodge-em", ".choices", "Help"),
  play: at("/play/snake/entertainment", "[data-phase=ready]"),
  pause: at("/play/dodge-em/classic", "[data-phase=ready]", "Pause"),
  async end(tab) {
    await tab.open("/play/meteor-evader/classic", "ready");
    await tab.idleToEnd(() => tab.page.keyboard.press("d"));
    await tab.page.locator('.standing:not([data-status="waiting"])').waitFor();
    // The keys that played it must not make a phone look like a desktop.
    await tab.page.evaluate(() => document.documentElement.removeAttribute("data-keyboard"));
  },
  more: (tab) => tab.control("More").click(),
  "two-players": withArrows("/play/snake/two-players"),
  versus: withArrows("/play/dodge-em/versus"),
};

/** Runs in the page. Counts all that scrolling would show, but nothing folded, covered or unseen. */
function count() {
  const root = document.querySelector(".sheet") ?? document.body;
  const seen = (element) => {
    for (let up = element; up; up = up.parentElement) {
      if (getComputedStyle(up).clipPath === "inset(50%)") return false;
    }
    return element.checkVisibility({ visibilityProperty: true });
  };
  const controls = [...root.querySelectorAll("a[href], button, input, select, summary")];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  let words = 0;
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (seen(parentElement)) words += data.split(/\s+/).filter((w) => /[\p{L}\d]/u.test(w)).length;
  }
  return { controls: controls.filter(seen).length, words };
}

await Deno.mkdir(folder, { recursive: true });
const arcade = await openArcade();
try {
  for (const size of SIZES) {
    const [width, height] = size.split("x").map(Number);
    const viewport = { width, height };
    const tab = await arcade.visit({
      viewport,
      clock: "fake",
      seed: width,
      reducedMotion: "reduce",
    });
    const figures = [];
    for (const [name, reach] of Object.entries(SCREENS)) {
      if (await reach(tab) === false) continue;
      await tab.frames([0, 0]);
      await tab.page.evaluate(() => document.fonts.ready);
      const { controls, words } = await tab.page.evaluate(count);
      const png = await tab.page.screenshot({ path: `${folder}/${size}-${name}.png` });
      const caption = `${name}: ${controls} controls, ${words} words`;
      console.log(size, caption);
      figures.push(
        `<p>${caption}<br><img width=${width > 400 ? 470 : 310} ` +
          `src="data:image/png;base64,${png.toBase64()}">`,
      );
    }
    await tab.context.close();
    const sheet = await arcade.visit({ viewport: { width: SHEET_WIDTH, height: 100 } });
    await sheet.page.setContent(
      `<body style="display:flex;flex-wrap:wrap;gap:0 12px">${figures.join("")}`,
    );
    await sheet.page.screenshot({ path: `${folder}/${size}.png`, fullPage: true });
  }
} finally {
  await arcade.close();
}
