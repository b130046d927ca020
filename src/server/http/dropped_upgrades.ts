/** Notices a request for a room's WebSocket that a proxy has turned into a plain one. */

import type { Handler } from "hono";
import { LRUCache } from "lru-cache";
import { Refusal } from "../failures.ts";
import { log } from "../process/log.ts";
import type { Settings } from "../process/settings.ts";
import { clientAddress } from "./address.ts";

const REMEMBERED_MS = 60_000;
const LOG_EVERY_MS = 60 * 60_000;

const ADVICE = "A proxy in front of the arcade drops WebSocket upgrades, so rooms cannot work. " +
  "It must pass on the Upgrade and Connection headers, over HTTP/1.1.";

/**
 * Answers 426. A browser hides why a socket failed, so a phone then asks here with `fetch`, and is
 * told whether its own handshake has just arrived without its upgrade.
 */
export function refuseWithoutUpgrade(settings: Settings): Handler {
  const affected = new LRUCache<string, true>({ max: 1000, ttl: REMEMBERED_MS });
  let loggedAt = -Infinity;
  return (c) => {
    const address = clientAddress(c, settings);
    if (c.req.header("sec-websocket-key")) {
      affected.set(address, true);
      if (performance.now() - loggedAt > LOG_EVERY_MS) {
        loggedAt = performance.now();
        log(`error: ${ADVICE}`);
      }
    }
    if (affected.has(address)) throw new Refusal(426, ADVICE, { code: "upgrade-dropped" });
    throw new Refusal(426, "This address is a WebSocket.", { code: "upgrade-needed" });
  };
}
