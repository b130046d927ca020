/** Reading a store with a history: against a bare `Deno.serve`, and while runs arrive. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { apiClient } from "../server/client.ts";
import { tempFolder } from "../server/databases.ts";
import { median, report, whole } from "./report.ts";
import { onEachDatabase, startLogged } from "./server_start.ts";
import { clubRun, fillWithClub, memberSecret, MIXED_READS } from "./store_club.ts";

const LEAST_WITH_WRITES = 0.5;
const RUNS_A_SECOND = 10;
const HISTORY_RUNS = 20_000;
/** One round's ratio varies by a fifth, with wrk on the same cores. The first only warms up. */
const ROUNDS = 10;
const WRK = ["--threads", "1", "--connections", "32", "--duration", "1s"];

const LOADS = {
  "the high scores": ["/highscores/dodge-em/classic"],
  "a board's top ten": ["/boards/dodge-em/classic"],
  "mixed": MIXED_READS,
};

/** It sends an answer of the load's median size, and does nothing else. */
const BARE = `const body = Deno.args[0];
const headers = { "content-type": "application/json" };
Deno.serve(
  { hostname: "127.0.0.1", port: 0, onListen: ({ port }) => console.log("http://127.0.0.1:" + port) },
  () => new Response(body, { headers }),
);`;

using folder = tempFolder();

function saved(text, extension) {
  const path = join(folder.path, crypto.randomUUID() + extension);
  Deno.writeTextFileSync(path, text);
  return path;
}

/** Has wrk ask for the paths in turn, each from an address of its own. */
function wrkScript(paths) {
  const requests = paths.map((path, n) =>
    `wrk.format("GET", "/api/v1${path}", {["X-Forwarded-For"] = "10.0.${n >> 8}.${n & 255}"})`
  );
  return saved(
    `local all, n
    function init() all, n = {${requests}}, 0 end
    function request() n = n % #all + 1 return all[n] end`,
    ".lua",
  );
}

async function rate({ origin }, script) {
  const args = [...WRK, "--script", script, origin];
  const text = new TextDecoder().decode((await new Deno.Command("wrk", { args }).output()).stdout);
  assert.doesNotMatch(text, /Non-2xx|Socket errors/);
  return Number(text.match(/Requests\/sec:\s*([\d.]+)/)[1]);
}

/** Members send runs by the clock, whether or not the last has been answered. */
async function besideRuns(api, runs, measure) {
  const sent = [];
  function send() {
    const { value: [n, { replay }] } = runs.next();
    sent.push(api.call("POST", "/runs", { secret: memberSecret(n * 37), body: { replay } }));
  }
  send();
  const timer = setInterval(send, 1000 / RUNS_A_SECOND);
  const result = await measure().finally(() => clearInterval(timer));
  for (const { status } of await Promise.all(sent)) assert.equal(status, 201);
  return result;
}

function compare(what, ours, theirs, least) {
  const ratio = median(ours.map((rate, round) => rate / theirs[round]).slice(1));
  const [a, b] = [ours, theirs].map((rates) => whole(median(rates.slice(1))));
  report(
    what,
    `${a} a second, against ${b}: ${ratio.toFixed(2)}×`,
    least && `at least ${least}×`,
    ratio >= least,
  );
}

await fillWithClub(folder.path, HISTORY_RUNS);
const newRuns = Array.from({ length: 2 * ROUNDS * RUNS_A_SECOND }, (_, n) => clubRun(1000 + n));
await onEachDatabase(folder.path, async (database, newCopy) => {
  const { dataDir, databaseUrl } = await newCopy();
  await using server = await startLogged(dataDir, { databaseUrl });
  const api = apiClient((path, init) => fetch(server.origin + path, init));
  const runs = newRuns.entries();
  console.log(`Reading, on ${database}: wrk ${WRK.join(" ")}, median of ${ROUNDS - 1} rounds`);
  for (const [what, paths] of Object.entries(LOADS)) {
    const bodies = [];
    for (const path of paths) bodies.push(JSON.stringify(await api.read(path)));
    const body = bodies.sort((a, b) => a.length - b.length)[bodies.length >> 1];
    await using bare = await startLogged(dataDir, {
      command: ["deno", "run", "-A", saved(BARE, ".js"), body],
    });
    const script = wrkScript(paths);
    const rates = { bare: [], quiet: [], written: [] };
    for (let round = 0; round < ROUNDS; round++) {
      rates.bare.push(await rate(bare, script));
      rates.quiet.push(await rate(server, script));
      if (what === "mixed") {
        rates.written.push(await besideRuns(api, runs, () => rate(server, script)));
      }
    }
    compare(`${what}, against bare`, rates.quiet, rates.bare);
    if (what !== "mixed") continue;
    compare(
      `${RUNS_A_SECOND} runs a second, against none`,
      rates.written,
      rates.quiet,
      LEAST_WITH_WRITES,
    );
  }
});
