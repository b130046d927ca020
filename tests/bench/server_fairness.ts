/** How long one player waits while another, at the same address, is heavy on the server. */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { hash } from "../../src/server/codes.ts";
import { openStore } from "../../src/server/store/store.ts";
import { apiClient } from "../server/client.ts";
import { tempFolder } from "../server/databases.ts";
import { play } from "../server/replays.ts";
import { putRun } from "../server/store/made_runs.ts";
import { quantile, report } from "./report.ts";
import { onEachDatabase, startLogged } from "./server_start.ts";

const MOST_RATIO = 5;
const ENOUGH_MS = 50;
const HEAVY_RUNS = 10_000;
const PAUSE_MS = 20;
const ACTS = {
  exporting: "exporting 10,000 runs",
  relisting: "relisting them",
  deleting: "deleting them",
  claiming: "252 false claims of two hours",
  stalling: "24 stalled uploads",
  circling: "two-hour runs, four at a time",
};

using folder = tempFolder();
/** The export uses up a player's allowance, so each act has a player of its own. */
const secretOf = (act) => hash(act);
const { replay } = play(0, { skill: 1500 });
const store = await openStore({ dataDir: folder.path });
await store.write(async (sql) => {
  for (const act of ["exporting", "relisting", "deleting"]) {
    for (let n = 0; n < HEAVY_RUNS; n++) {
      await putRun(sql, hash(secretOf(act)), { seed: n, score: n * 7919 % 700, replay });
    }
  }
}).finally(store.close);

const abuser = new Worker(new URL("./server_abuser.ts", import.meta.url), { type: "module" });
let seed = 0;

/** Newcomers take turns to send a run and to read a board that is never in the cache. */
async function waitsDuring(origin, act) {
  const api = apiClient((path, init) => fetch(origin + path, init));
  const waits = [];
  async function timed(request, status) {
    const start = performance.now();
    assert.equal((await request()).status, status);
    waits.push(performance.now() - start);
  }
  let done = false;
  abuser.onmessage = () => done = true;
  abuser.postMessage({ origin, act, secret: secretOf(act) });
  const start = performance.now();
  while (!done) {
    const run = play(++seed);
    await timed(() => api.player().send(run), 201);
    await timed(() => api.call("GET", `/boards/dodge-em/classic?new=${seed}`), 200);
    await sleep(PAUSE_MS);
  }
  const seconds = (performance.now() - start) / 1000;
  return { p99: quantile(waits, 0.99), count: waits.length, seconds };
}

await onEachDatabase(folder.path, async (database, newCopy) => {
  const { dataDir, databaseUrl } = await newCopy();
  await using server = await startLogged(dataDir, { databaseUrl });
  // The first only warms up.
  await waitsDuring(server.origin, "quiet");
  const quiet = await waitsDuring(server.origin, "quiet");
  console.log(
    `Another player's wait, on ${database}: p99, which is ${quiet.p99.toFixed(1)} ms when quiet`,
  );
  for (const [act, what] of Object.entries(ACTS)) {
    const { p99, count, seconds } = await waitsDuring(server.origin, act);
    report(
      what,
      `${p99.toFixed(1)} ms, of ${count} requests in ${seconds.toFixed(1)} s`,
      `at most ${MOST_RATIO}× or ${ENOUGH_MS} ms`,
      p99 <= Math.max(ENOUGH_MS, MOST_RATIO * quiet.p99),
    );
  }
});
abuser.terminate();
