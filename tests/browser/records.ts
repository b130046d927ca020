/** Reads and prepares what a tab's device has stored. */

import { decodeReplay } from "../../src/engine/replay.ts";

/** The records whose keys match, as `[key, record]`. */
export async function recordsOn({ page }, pattern) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  return entries.filter(([key]) => pattern.test(key)).map(([key, text]) => [key, JSON.parse(text)]);
}

/** Puts finished runs in the current player's outbox, oldest first, and loads `/me` again. */
export async function leaveWaiting(tab, runs) {
  await tab.page.locator(".players").waitFor();
  const [[, { key: owner }]] = await recordsOn(tab, /\.current$/);
  const records = {};
  for (const { replay, score, ticks, at = Date.now(), stored } of runs) {
    const { tracks: _, ...setup } = decodeReplay(replay);
    const key = crypto.randomUUID();
    const result = { ...setup, key, owner, score, ticks, at, status: "waiting", ...stored };
    records[`swerve.1.of.${owner}.score.${key}`] = JSON.stringify(result);
    records[`swerve.1.of.${owner}.replay.${key}`] = JSON.stringify({ text: replay });
  }
  await tab.page.evaluate((records) => void Object.assign(localStorage, records), records);
  await tab.open("/me");
  await tab.unfold();
}

/** As when the player comes back to the page from another app. */
export function showAgain({ page }) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}
