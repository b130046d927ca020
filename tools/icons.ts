/** Draws the icons in static/ from the logo and the posters. Part of `deno task pictures`. */

import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { palette } from "../src/engine/palette.ts";
import { games } from "../src/games/rules.ts";
import { LOGO } from "../src/pages/logo.ts";

/** The mark on its tile, filling this share of it. A mask may cut all but the middle 80 %. */
function icon(share: number, cornerRadius: number): string {
  const inset = 32 * (1 - share);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">` +
    `<rect width="64" height="64" rx="${cornerRadius}" fill="${palette.panel}"/>` +
    `<g transform="translate(${inset} ${inset - 1}) scale(${share})">${LOGO}</g></svg>`;
}

async function savePng(name: string, svg: string, pixels: number): Promise<void> {
  const image = new Resvg(svg, { fitTo: { mode: "width", value: pixels } }).render();
  await Deno.writeFile(`static/icons/${name}-${pixels}.png`, image.asPng());
}

await initWasm(Deno.readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
await Deno.mkdir("static/icons", { recursive: true });
await Deno.writeTextFile("static/icons/icon.svg", icon(0.875, 14));
await savePng("icon", icon(0.875, 14), 192);
await savePng("icon", icon(0.875, 14), 512);
await savePng("maskable", icon(0.6875, 0), 512);
await savePng("apple", icon(0.8125, 0), 180);
for (const { about: { id, poster } } of games) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120">` +
    `<rect width="120" height="120" rx="26" fill="${palette.field}"/>${poster.scene}${poster.still}</svg>`;
  await savePng(id, svg, 192);
}
