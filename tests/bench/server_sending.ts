/** Sending runs, against no server at all. */

import assert from "node:assert/strict";
import { startChecker } from "../../src/server/checker/checker.ts";
import { hash } from "../../src/server/codes.ts";
import { startLimits } from "../../src/server/http/limits.ts";
import { ensurePlayer } from "../../src/server/store/players.ts";
import { addRun } from "../../src/server/store/runs.ts";
import { openStore } from "../../src/server/store/store.ts";
import { tempFolder } from "../server/databases.ts";
import { play } from "../server/replays.ts";
import { median, report, whole } from "./report.ts";
import { onEachDatabase, startLogged } from "./server_start.ts";

/** The first round warms up, and is not counted. */
const ROUNDS = 6;
const RUNS_A_ROUND = 500;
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

/** As in the server, one thread checks and another stores, and runs share commits. */
function direct(store, checker) {
  return async ({ name, secret, replay }) => {
    const run = await checker.check(replay, secret, secret);
    await store.write(
      async (sql) => addRun(sql, await ensurePlayer(sql, secret, name), run, Date.now()),
      ({ changed }) => changed,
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
const seconds = whole(median(runs.map(({ ticks }) => ticks)) / 60);
console.log(
  `Sending a run of about ${seconds} s, checked and durable, from ${SENDERS} connections: ` +
    `median of ${ROUNDS - 1} rounds`,
);
await onEachDatabase(folder.path, async (database, newCopy) => {
  const { dataDir, databaseUrl } = await newCopy();
  await using server = await startLogged(dataDir, { databaseUrl });
  const store = await openStore(await newCopy());
  const checker = startChecker(startLimits());
  const sockets = await Promise.all(Array.from({ length: SENDERS }, () => overHttp(server.origin)));
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const share = runs.slice(round * RUNS_A_ROUND, (round + 1) * RUNS_A_ROUND);
    const served = await rate(share, sockets);
    const unserved = await rate(share, Array(SENDERS).fill(direct(store, checker)));
    if (round > 0) rounds.push({ served, unserved, ratio: served / unserved });
  }
  checker.close();
  await store.close();
  const [served, unserved, ratio] = ["served", "unserved", "ratio"]
    .map((key) => median(rounds.map((round) => round[key])));
  const figure = `${whole(served)} a second, against ${whole(unserved)}: ${ratio.toFixed(2)}×`;
  report(`${database}, against no server`, figure);
});
