/** What the tests of boards, groups and players do with a tab. */

import assert from "node:assert/strict";
import { faultsOf } from "./faults.ts";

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

export async function assertFlawless(tab) {
  assert.deepEqual(await faultsOf(tab.page), [], tab.page.url());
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
  await tab.page.getByRole("dialog", { name: "Share" }).waitFor({ state: "detached" });
  return await tab.page.evaluate(() => globalThis.shared);
}
