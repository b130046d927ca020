/** How a replay is kept. A long one is deflated, since hours of the same moves shrink to little. */

import { Buffer } from "node:buffer";
import { deflateRawSync, inflateRawSync } from "node:zlib";

const LONGEST_PLAIN = 8 * 1024;
/** No replay starts with it. Base64 follows. */
const DEFLATED = "deflate:";

/** The shorter of the replay and its deflated form. */
export function packReplay(replay: string): string {
  if (replay.length <= LONGEST_PLAIN) return replay;
  const packed = DEFLATED + deflateRawSync(replay).toString("base64");
  return packed.length < replay.length ? packed : replay;
}

/** The replay, from either form. */
export function unpackReplay(kept: string): string {
  if (!kept.startsWith(DEFLATED)) return kept;
  return inflateRawSync(Buffer.from(kept.slice(DEFLATED.length), "base64")).toString();
}
