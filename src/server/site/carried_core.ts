/** A game's page with the first script inside it, which starts that script a round trip sooner. */

import { LRUCache } from "lru-cache";
import { brotliCompressSync, constants } from "node:zlib";
import { type Bundle, type Page, renderDocument } from "../../pages/document.tsx";

/** This takes about 8 ms a page. The best quality takes 190, to save 2 kB. */
const QUICK_BROTLI = {
  params: { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 17 },
};

/** No limit counts requests for a game's page, so new ones are compressed only this often. */
const REST_MS = 100;
const MAX_KEPT = 50;

type Body = Uint8Array<ArrayBuffer>;

/** Gives such a page in brotli, or nothing when the server has no time for it. */
export function coreCarrier(
  clock = (): number => performance.now(),
): (bundle: Bundle, page: Page) => Body | undefined {
  const kept = new LRUCache<string, Body>({ max: MAX_KEPT });
  let restedAt = 0;
  return (bundle, page) => {
    const html = renderDocument(bundle, page, { carriesCore: true });
    if (!kept.has(html) && clock() >= restedAt) {
      kept.set(html, new Uint8Array(brotliCompressSync(html, QUICK_BROTLI)));
      restedAt = clock() + REST_MS;
    }
    return kept.get(html);
  };
}
