/** The thread that draws previews. It answers each card in turn, with a PNG or an error. */

import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { packagedPath } from "../process/packages.ts";
import type { Card } from "./card.ts";

// HarfBuzz awaits its WebAssembly as it loads, and a card sent before `onmessage` is set is lost.
const drawing = import("./drawing.ts");
let turn = initWasm(
  Deno.readFileSync(packagedPath("@resvg/resvg-wasm/index_bg.wasm")),
);

async function paint(card: Card): Promise<Uint8Array> {
  const svg = new Resvg(await (await drawing).drawCard(card), { font: { fontBuffers: [] } });
  try {
    const image = svg.render();
    const png = image.asPng();
    image.free();
    return png;
  } finally {
    svg.free();
  }
}

self.onmessage = ({ data }: MessageEvent<Card>): void => {
  turn = turn.then(() => paint(data)).then(
    (png) => self.postMessage(png),
    (error) => self.postMessage(new Error(`A preview could not be drawn: ${error}`)),
  );
};
