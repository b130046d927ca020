/** Sending runs, against no server at all. */

import assert from "node:assert/strict";
import { check } from "../../src/server/checker/check.ts";
import { hash } from "../../src/server/codes.ts";
import { ensurePlayer } from "../../src/server/store/players.ts";
import { addRun } from "../../src/server/store/runs.ts";
import { openStore } from "../../src/server/store/store.ts";
import { tempFolder } from "../server/databases.ts";
import { play } from "../server/replays.ts";
import { median, report, whole } from "./report.ts";
import { startLogged } from "./server_start.ts";

const LEAST_RATIO = 0.5;
/** The first round warms up, and is not counted. */
const ROUNDS = 6;
const RUNS_A_ROUND = 1000;
const SENDERS = 32;
const BOARDS = ["dodge-em/classic", "snake/single", "meteor-evader/classic"];

/** Autoplay plays for 15 to 45 s and then lets go. Each player sends five runs. */
function makeRun(n) {
  const { replay, ticks } = play(n, { board: BOARDS[n % 3], skill: 900 + n * 7 % 1800 });
  const player = Math.floor(n / 5);
  const [name, secret] = [`Player ${player}`, hash(`${player}`)];
  const body = JSON.stringify({ name, replay });
  const request = `POST /api/v1/runs HTTP/1.1\r\nHost: localhost\r\n` +
    `X-Forwarded-For: 10.0.${player >> 8}.${player & 255}\r\nAuthorization: Bearer ${secret}\r\n` +
    `Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  return { name, secret, replay, ticks, request: new TextEncoder().encode(request) };
}

/** Runs a second, with each sender taking the next run as soon as its last is safe. */
async function rate(runs, senders) {
  const queue = runs.values();
  const start = performance.now();
  await Promise.all(senders.map(async (send) => {
    for (const run of queue) await send(run);
  }));
  return runs.length * 1000 / (performance.now() - start);
}

function direct(store) {
  return ({ name, secret, replay }) => {
    const { run } = check(replay);
    return store.write(async (sql) =>
      addRun(sql, await ensurePlayer(sql, secret, name), run, Date.now())
    );
  };
}

/** A bare socket, since `fetch` would take more of the two cores than the server does. */
async function overHttp(origin) {
  const socket = await Deno.connect({ hostname: "127.0.0.1", port: +new URL(origin).port });
  const buffer = new Uint8Array(1000);
  const decoder = new TextDecoder();
  return async ({ request }) => {
    for (let sent = 0; sent < request.length;) sent += await socket.write(request.subarray(sent));
    let answer = "";
    while (!answer.endsWith("}")) {
      answer += decoder.decode(buffer.subarray(0, await socket.read(buffer)));
    }
    assert.match(answer, /^HTTP\/1.1 201/);
  };
}

const runs = Array.from({ length: ROUNDS * RUNS_A_ROUND }, (_, n) => makeRun(n))
  .sort((a, b) => hash(a.replay) < hash(b.replay) ? -1 : 1);
using folder = tempFolder();
await using server = await startLogged(folder.path);
const alone = await openStore({ dataDir: `${folder.path}/alone` });
const together = await openStore({ dataDir: `${folder.path}/together` });
const ways = [
  await Promise.all(Array.from({ length: SENDERS }, () => overHttp(server.origin))),
  [direct(alone)],
  Array(SENDERS).fill(direct(together)),
];
const rates = ways.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  const share = runs.slice(round * RUNS_A_ROUND, (round + 1) * RUNS_A_ROUND);
  for (const [way, senders] of ways.entries()) rates[way].push(await rate(share, senders));
}
await Promise.all([alone.close(), together.close()]);

const [served, ...unserved] = rates.map((rounds) => rounds.slice(1));
const seconds = whole(median(runs.map(({ ticks }) => ticks)) / 60);
console.log(
  `Sending a run of about ${seconds} s, checked and durable: ${whole(median(served))} a second ` +
    `from ${SENDERS} connections, median of ${served.length} rounds`,
);
for (const [way, what] of ["a commit each", "commits shared"].entries()) {
  const ratio = median(served.map((ours, round) => ours / unserved[way][round]));
  const figure = `${whole(median(unserved[way]))} a second: ${ratio.toFixed(2)}×`;
  report(`against no server, ${what}`, figure, `at least ${LEAST_RATIO}×`, ratio >= LEAST_RATIO);
}
