/** A board of a million against one of ten thousand. */

import assert from "node:assert/strict";
import { PERIODS } from "../../src/protocol/periods.ts";
import { readBoard } from "../../src/server/store/boards.ts";
import { placeOn, rankOf } from "../../src/server/store/entries.ts";
import { boardName } from "../../src/server/store/scopes.ts";
import { checkSqlite } from "../../src/server/store/sqlite.ts";
import { openStore } from "../../src/server/store/store.ts";
import { apiClient } from "../server/client.ts";
import { tempFolder } from "../server/databases.ts";
import { play } from "../server/replays.ts";
import { median, report, whole } from "./report.ts";
import { startLogged } from "./server_start.ts";
import { fillWithCrowd, JUST_EAT, playerId } from "./store_crowd.ts";

const SIZES = [10_000, 1_000_000];
const MOST_GROWTH = 3;
const MOST_MEGABYTES = 200;
const SAMPLES = 2000;
const REQUESTS = 20_000;

const at = Date.now();
const anyone = (size) => playerId(1 + Math.floor(Math.random() * size));
const inPile = (size) => playerId(10 + 10 * Math.floor(Math.random() * size / 10));

async function rank(sql, scope, player) {
  const board = boardName(JUST_EAT, scope);
  return await rankOf(sql, board, await placeOn(sql, board, player));
}
const page = (sql, scope, around) => readBoard(sql, JUST_EAT, scope, { around, limit: 10 });
const QUESTIONS = [
  ["top ten", page, () => undefined],
  ["a rank", rank, anyone],
  ["a rank in the pile", rank, inPile],
  ["neighbours", page, anyone],
  ["neighbours in the pile", page, inPile],
];

/** The filling takes a short cut, so its ranks are checked against a plain count. */
async function assertRank(sql, player) {
  const scope = { period: "week", at };
  const [{ count }] = await sql(
    "select count(*) as count from runs where place <= (select place from runs where player = ?)",
    player,
  );
  assert.equal(await rank(sql, scope, player), count);
}

/** The store is asked directly, since the server's cache would hide its time. */
async function compare(stores) {
  for (const period of PERIODS) {
    for (const [what, ask, pick] of QUESTIONS) {
      const times = stores.map(() => []);
      for (let sample = 0; sample < SAMPLES; sample++) {
        for (const [which, store] of stores.entries()) {
          const player = pick(SIZES[which]);
          const start = performance.now();
          await store.read((sql) => ask(sql, { period, at }, player));
          times[which].push((performance.now() - start) * 1000);
        }
      }
      const [few, many] = times.map(median);
      const figure = `${whole(many)} µs, against ${whole(few)}: ${(many / few).toFixed(2)}×`;
      report(`${period}: ${what}`, figure, `at most ${MOST_GROWTH}×`, many <= few * MOST_GROWTH);
    }
  }
}

/** Strangers' neighbours, which are never in the cache, and a new run among every fifty requests. */
async function measureServer(dataDir) {
  const start = performance.now();
  await using server = await startLogged(dataDir);
  const seconds = (performance.now() - start) / 1000;
  let sent = 0;
  const began = performance.now();
  await Promise.all(Array.from({ length: 16 }, async (_, sender) => {
    const headers = { "x-forwarded-for": `10.0.0.${sender}` };
    const api = apiClient((path, init) =>
      fetch(server.origin + path, { ...init, headers: { ...init.headers, ...headers } })
    );
    for (let n; (n = sent++) < REQUESTS;) {
      const query = `period=${PERIODS[n % 4]}&around=${anyone(SIZES[1])}`;
      if (n % 50 > 0) await api.read(`/boards/snake/just-eat?revision=1&${query}`);
      else {assert.equal(
          (await api.player().send(play(n, { board: "snake/just-eat" }))).status,
          201,
        );}
    }
  }));
  const rate = whole(REQUESTS * 1000 / (performance.now() - began));
  console.log(`  Over HTTP, it answers ${rate} of these uncached requests a second.`);
  const peak = server.peakMegabytes();
  report(
    "the server's peak memory",
    `${whole(peak)} MB`,
    `under ${MOST_MEGABYTES}`,
    peak < MOST_MEGABYTES,
  );
  const size = whole(Deno.statSync(`${dataDir}/swerve.db`).size / 1e6);
  console.log(
    `  The store takes ${size} MB, and the server starts on it in ${seconds.toFixed(1)} s.`,
  );
}

using folder = tempFolder();
const dataDirs = SIZES.map((size) => `${folder.path}/${size}`);
const stores = [];
for (const [which, dataDir] of dataDirs.entries()) {
  await fillWithCrowd(dataDir, SIZES[which], at);
  // As at a server's start. It leaves the file in the system's cache, if there is room.
  await checkSqlite(`${dataDir}/swerve.db`);
  stores.push(await openStore({ dataDir }));
  for (const pick of [anyone, inPile]) {
    await stores[which].read((sql) => assertRank(sql, pick(SIZES[which])));
  }
}
console.log(`A million players against ten thousand, a tenth on one score: median of ${SAMPLES}`);
await compare(stores);
await Promise.all(stores.map((store) => store.close()));
await measureServer(dataDirs[1]);
