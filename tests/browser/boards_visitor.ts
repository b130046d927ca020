/** What the tests of boards, groups and players do with a tab. */

import assert from "node:assert/strict";
import axe from "axe-core";

const MIN_TARGET_PIXELS = 44;

/** Makes a player of the API the one on this tab's device, as a transfer would. */
export async function signIn(tab, player) {
  const { code } = await player.ask("POST", "/transfers");
  await tab.open(`/me#code=${code}`);
  await tab.control("Bring here").click();
  await tab.page.getByText("is now on this device").waitFor();
}

/** Waits until the browser's own screen has taken over, and has heard from the server. */
export function live(tab) {
  return tab.page.locator(".live").waitFor();
}

/** Every accessibility finding, small target, and piece of the page that overflows or is cut. */
export async function flawsOf({ page }) {
  await page.evaluate(axe.source);
  return await page.evaluate(async (least) => {
    const { violations } = await globalThis.axe.run();
    const all = (selector) => [...document.querySelectorAll(selector)];
    const small = all("a[href], button, input").filter((target) => {
      const { width, height } = target.getBoundingClientRect();
      return width > 0 && Math.round(Math.min(width, height)) < least;
    });
    const cut = all("html, .rows > li, .tabs > a, dialog")
      .filter((box) => box.scrollWidth > box.clientWidth + 1);
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...small.map((target) => `small: ${target.outerHTML}`),
      ...cut.map((box) => `cut: ${box.outerHTML.slice(0, 200)}`),
    ];
  }, MIN_TARGET_PIXELS);
}

export async function assertFlawless(tab) {
  assert.deepEqual(await flawsOf(tab), [], tab.page.url());
}

/** Clicks a control, and gives the text of the file that it saves. */
export async function savedBy(tab, name) {
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.control(name).click(),
  ]);
  return await Deno.readTextFile(await download.path());
}

/** The texts of the rows in view, with their spaces made plain. */
export async function rowsOf({ page }, selector = ".rows > li") {
  return (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, " "));
}

/** Runs in the page: a share sheet that notes what it got, and whether a tap was still fresh. */
export function noteShares() {
  navigator.share = (data) => {
    globalThis.shared = { ...data, tapped: navigator.userActivation.isActive };
    return Promise.resolve();
  };
}

/** With `noteShares`: taps Share, closes the dialog, and gives what the sheet got. */
export async function share(tab) {
  await tab.control("Share").click();
  await tab.page.getByRole("img", { name: "QR code" }).waitFor();
  await tab.control("Done").click();
  return await tab.page.evaluate(() => globalThis.shared);
}
