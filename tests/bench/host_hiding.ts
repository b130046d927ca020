/** Hiding 1,000 junk players in one action, while another player reads and sends. */

import { setTimeout as sleep } from "node:timers/promises";
import { makeLink } from "../../src/server/store/host_devices.ts";
import { openStore } from "../../src/server/store/store.ts";
import { apiClient } from "../server/client.ts";
import { tempFolder } from "../server/databases.ts";
import { hostClient } from "../server/host/host_client.ts";
import { play } from "../server/replays.ts";
import { quantile, report, whole } from "./report.ts";
import { startLogged } from "./server_start.ts";

const JUNK = 1000;
const SENDERS = 20;
const QUIET_MS = 2000;

using folder = tempFolder();
await using server = await startLogged(folder.path);
const send = (path, init) => fetch(server.origin + path, init);
const api = apiClient(send);
const host = hostClient(send);
const store = await openStore({ dataDir: folder.path });
await host.ask("/sign-in", { id: await makeLink(store).finally(store.close) });

let seed = 0;
await Promise.all(Array.from({ length: SENDERS }, async () => {
  while (seed < JUNK) await api.player(`Junk ${++seed}`).send(play(seed));
}));
const runs = Array.from({ length: 1000 }, () => play(++seed));

/** How long each of another player's reads and runs takes, until the work ends. */
async function waitsDuring(work) {
  const waits = [];
  let ended = false;
  work.finally(() => ended = true);
  while (!ended) {
    const started = performance.now();
    const { status } = await (waits.length % 4 === 0
      ? api.player("Ida").send(runs.pop())
      : api.call("GET", `/boards/dodge-em/classic?limit=${1 + waits.length % 100}`));
    waits.push(status < 300 ? performance.now() - started : Infinity);
    await sleep(5);
  }
  return waits;
}

const quiet = quantile(await waitsDuring(sleep(QUIET_MS)), 0.99);
const started = performance.now();
const hiding = host.ask("/act", { kind: "players", action: "hide", text: "junk" });
const waits = await waitsDuring(hiding);
const seconds = ((performance.now() - started) / 1000).toFixed(1);
const { count } = await hiding;
const left = (await api.names("limit=100")).filter((name) => name !== "Ida").length;
const busy = quantile(waits, 0.99);

console.log(`Hiding ${whole(JUNK)} junk players`);
report("One action", `${whole(count)} hidden in ${seconds} s`, "all", count === JUNK && left === 0);
report(
  "Others' reads and runs meanwhile",
  `${waits.length} answered, p99 ${whole(busy)} ms against ${whole(quiet)} ms when quiet`,
  "within 5×, or 50 ms",
  busy <= Math.max(5 * quiet, 50),
);
