import assert from "node:assert/strict";
import { arcadeTest } from "./arcade.ts";
import { DODGE } from "./dodge_moves.ts";

/** Runs in the page: gives the current player Classic's bronze medal. */
function earnBronze() {
  const { key: owner } = JSON.parse(localStorage["swerve.1.current"]);
  const setup = { game: "dodge-em", mode: "classic", revision: 1, seed: 1 };
  const run = { ...setup, origin: { kind: "race" }, score: 550, ticks: 1, at: 1, status: "sent" };
  localStorage[`swerve.1.of.${owner}.score.a`] = JSON.stringify({ ...run, key: "a", owner });
}

/** Runs in the page: draws a frame, and says whether the party hat's colour is in it. */
function showsHat() {
  globalThis.passFrames([0]);
  const field = document.querySelector(".field canvas");
  const { width, height } = field;
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(field, 0, 0);
  // Round the start, and below the crowd, whose shirts have that colour too.
  const { data } = pen.getImageData(width * 0.45, height * 0.045, width * 0.1, height * 0.08);
  return data.some((red, at) =>
    at % 4 === 0 && red > 200 && data[at + 1] < 150 && data[at + 2] > 220
  );
}

arcadeTest("a medal's hat is worn in play, until the player takes it off", async (arcade) => {
  const tab = await arcade.visit({ viewport: { width: 320, height: 568 }, clock: "fake", seed: 1 });
  const { page } = tab;
  await tab.open(DODGE, "ready");
  assert.equal(await page.evaluate(showsHat), false);

  await page.evaluate(earnBronze);
  await tab.open(DODGE, "ready");
  await page.waitForFunction(showsHat, null, { polling: 50 });

  await tab.open("/me#looks");
  assert.ok(await tab.control(/^2 medals/).isDisabled());
  await page.getByRole("button", { name: "Party hat", pressed: true }).tap();
  await page.getByRole("button", { name: "Party hat", pressed: false }).waitFor();
  await tab.open(DODGE, "ready");
  assert.equal(await page.evaluate(showsHat), false);
});
