/** Reads the playfield's pixels from a screenshot, which shows what reached the screen. */

import type { Browser } from "./browser.ts";

/** Runs in the page, which can decode a PNG. The field is sampled on a square grid. */
async function sampleField(png: string): Promise<number[]> {
  const SIDE = 120;
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes], { type: "image/png" }));
  const { x, y, width, height } = document.querySelector(".field canvas")!.getBoundingClientRect();
  const pen = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE })
    .getContext("2d")!;
  pen.drawImage(image, x, y, width, height, 0, 0, SIDE, SIDE);
  return [...new Uint32Array(pen.getImageData(0, 0, SIDE, SIDE).data.buffer)];
}

/** So that no menu or word over the field can pass for something that WebGL drew. */
export async function hideAllButField(browser: Browser): Promise<void> {
  await browser.evaluate(`(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { visibility: hidden !important } .field canvas { visibility: visible !important }");
    document.adoptedStyleSheets = [sheet];
  })()`);
}

/** One number for each colour sampled. */
export async function fieldPixels(browser: Browser): Promise<number[]> {
  return browser.evaluate(`(${sampleField})("${await browser.screenshot()}")`);
}

/** From 0, the same picture, to 1. */
export function changedShare(before: readonly number[], after: readonly number[]): number {
  return before.filter((color, at) => color !== after[at]).length / before.length;
}
