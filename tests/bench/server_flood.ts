/** A flood of the largest replays, under a cap on memory. */

import { apiClient } from "../server/client.ts";
import { tempFolder } from "../server/databases.ts";
import { flood, HEAP_CAP } from "../server/process/flood.ts";
import { median, whole } from "./report.ts";
import { startLogged } from "./server_start.ts";

const SENDERS = 100;
const BODIES_EACH = 10;

using folder = tempFolder();
await using server = await startLogged(folder.path, { env: HEAP_CAP });
const api = apiClient((path, init) => fetch(server.origin + path, init));
const start = performance.now();
const { statuses, waits } = await flood(api, SENDERS, BODIES_EACH);
const seconds = ((performance.now() - start) / 1000).toFixed(1);
const counts = Object.entries(statuses).map(([status, count]) => `${count} with ${status}`);
console.log(
  `${whole(SENDERS * BODIES_EACH)} two-hour replays, ${SENDERS} at a time, ${HEAP_CAP.DENO_V8_FLAGS}
  Answered in ${seconds} s: ${counts.join(", ")}. Peak memory ${whole(server.peakMegabytes())} MB.
  Another player's runs took ${whole(median(waits))} ms at the median, and ${
    whole(Math.max(...waits))
  } at worst.`,
);
