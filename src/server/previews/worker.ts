/** The thread that draws previews. It answers each card in turn, with a PNG or an error. */

import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Card } from "./card.ts";
import { drawCard } from "./drawing.ts";
import { releaseFonts } from "./faces.ts";

const ready = initWasm(
  Deno.readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))),
);

function paint(card: Card): Uint8Array {
  const drawing = new Resvg(drawCard(card), { font: { fontBuffers: [] } });
  try {
    const image = drawing.render();
    const png = image.asPng();
    image.free();
    return png;
  } finally {
    drawing.free();
    releaseFonts();
  }
}

self.onmessage = async ({ data }: MessageEvent<Card>): Promise<void> => {
  await ready;
  try {
    self.postMessage(paint(data));
  } catch (error) {
    self.postMessage(new Error(`A preview could not be drawn: ${error}`));
  }
};
