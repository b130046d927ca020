/** 3,000 viewers who poll mixed boards beside 20 runs a second, against one on a quiet server. */

import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { tempFolder } from "../server/databases.ts";
import { quantile, report, whole } from "./report.ts";
import { onEachDatabase, startLogged } from "./server_start.ts";
import { clubRun, fillWithClub, memberSecret, MIXED_READS } from "./store_club.ts";

const VIEWERS = 3000;
const POLL_MS = 3000;
const RUNS_A_SECOND = 20;
const HISTORY_RUNS = 20_000;
/** One more round comes first, in which the viewers connect. */
const ROUNDS = Number(Deno.env.get("BENCH_ROUNDS") ?? 10);
const QUIET_POLLS = 500;
const MOST = { ratio: 5, ms: 100 };

/** A phone with a connection and an address of its own. It sends back each answer's tag. */
function phone(origin, n) {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const tags = {};
  const ask = (path, { method, secret, body } = {}) =>
    new Promise((resolve) => {
      const headers = {
        "x-forwarded-for": `10.0.${n >> 8}.${n & 255}`,
        ...tags[path] && { "if-none-match": tags[path] },
        ...secret && { authorization: `Bearer ${secret}` },
      };
      request(`${origin}/api/v1${path}`, { agent, method, headers }, (answer) => {
        tags[path] = answer.headers.etag;
        answer.resume().on("end", () => resolve(answer.statusCode < 400));
      }).on("error", () => resolve(false)).end(body);
    });
  return { ask, close: () => agent.destroy() };
}

/** Acts by the clock, whether or not the last has been answered. A wait counts from when it was due. */
async function paced(count, everyMs, act) {
  const start = performance.now();
  const results = [];
  for (let n = 0; n < count; n++) {
    const due = start + n * everyMs;
    const early = due - performance.now();
    if (early > 0) await sleep(early);
    results.push(act(n).then((ok) => ({ ok, ms: performance.now() - due })));
  }
  return await Promise.all(results);
}

const p99 = (results) => quantile(results.map(({ ms }) => ms), 0.99);
const pathOf = (n) => MIXED_READS[n % MIXED_READS.length];

using folder = tempFolder();
await fillWithClub(folder.path, HISTORY_RUNS);
const runs = Array.from(
  { length: (ROUNDS + 1) * POLL_MS / 1000 * RUNS_A_SECOND },
  (_, n) => JSON.stringify({ replay: clubRun(1000 + n).replay }),
);
console.log(
  `${whole(VIEWERS)} viewers who poll every ${POLL_MS / 1000} s, beside ${RUNS_A_SECOND} runs a ` +
    `second, for ${ROUNDS * POLL_MS / 1000} s`,
);
await onEachDatabase(folder.path, async (database, newCopy) => {
  const { dataDir, databaseUrl } = await newCopy();
  await using server = await startLogged(dataDir, { databaseUrl });
  const phones = Array.from({ length: VIEWERS }, (_, n) => phone(server.origin, n));
  const players = runs.map((_, n) => phone(server.origin, VIEWERS + n));
  const quiet = await paced(2 * QUIET_POLLS, 10, (n) => phones[0].ask(pathOf(n)));
  const [polls, sent] = await Promise.all([
    paced(
      (ROUNDS + 1) * VIEWERS,
      POLL_MS / VIEWERS,
      (n) => phones[n % VIEWERS].ask(pathOf(n % VIEWERS)),
    ),
    paced(
      runs.length,
      1000 / RUNS_A_SECOND,
      (n) =>
        players[n].ask("/runs", { method: "POST", secret: memberSecret(n * 37), body: runs[n] }),
    ),
  ]);
  for (const { close } of [...phones, ...players]) close();

  const refused = [...polls, ...sent].filter(({ ok }) => !ok).length;
  const count = `${refused} of ${whole(polls.length + sent.length)}`;
  report(`${database}, refused`, count, "none", refused === 0);
  const [busy, calm] = [p99(polls.slice(VIEWERS)), p99(quiet.slice(QUIET_POLLS))];
  report(
    `${database}, 99th percentile`,
    `${busy.toFixed(1)} ms, against ${calm.toFixed(1)} ms when quiet`,
    `at most ${MOST.ratio}× or ${MOST.ms} ms`,
    busy <= Math.max(MOST.ratio * calm, MOST.ms),
  );
});
