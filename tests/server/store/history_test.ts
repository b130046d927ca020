import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import * as fc from "fast-check";
import { DAY_MS } from "../../../src/protocol/periods.ts";
import { readBoard } from "../../../src/server/store/boards.ts";
import { backUpInWorker, census } from "../../../src/server/store/copy.ts";
import { changeGroup, joinGroup, makeGroup } from "../../../src/server/store/groups.ts";
import { deletePlayer, hidePlayer } from "../../../src/server/store/players.ts";
import { changeInBulk, finishRelisting } from "../../../src/server/store/relisting.ts";
import { deleteRun } from "../../../src/server/store/runs.ts";
import { openServersStore, openStore } from "../../../src/server/store/store.ts";
import { testOnSqlite, testStore } from "../databases.ts";
import { CLASSIC, putRun } from "./made_runs.ts";

const NOON = Date.parse("2027-01-06T12:00Z");

function manyRuns(store, count, fields) {
  return store.write(async (sql) => {
    let last;
    for (let n = 0; n < count; n++) {
      last = await putRun(sql, "Ann", { score: n % 7, seed: n, ...fields });
    }
    return last.player;
  });
}

async function scores(sql, scope, group) {
  const { entries } = await readBoard(sql, CLASSIC, scope, { group, limit: 10 });
  return entries.map(({ score }) => score);
}

testStore("a contest counts the best run since its start, whenever that was", async (store) => {
  const any = fc.record({ score: fc.nat(20), waited: fc.constantFrom(0, 0, 1, 5) });
  const days = (count) => NOON - count * DAY_MS;
  let runs = (await fc.sample(any, { seed: 2, numRuns: 40 })).map(({ score, waited }, n) => {
    const at = days((39 - n) / 4);
    return { id: `run ${n}`, score, at, played: at - waited * DAY_MS };
  });
  const group = await store.write(async (sql) => {
    let player;
    for (const run of runs) ({ player } = await putRun(sql, "Ann", run));
    const group = await makeGroup(sql, "maker", "Us");
    await joinGroup(sql, group, player);
    return group;
  });
  for (let round = 0; round < 3; round++) {
    await store.write(async (sql) => {
      for (const since of [0, 0.5, 1, 2, 4, 7, 20].map(days)) {
        await changeGroup(sql, group, "maker", { fromNow: true }, since);
        for (const [period, start] of [["all", 0], ["week", days(2.5)], ["day", days(0.5)]]) {
          const counted = runs.filter(({ at, played }) => at >= start && played >= since);
          const best = counted.map(({ score }) => score).sort((a, b) => b - a).slice(0, 1);
          assert.deepEqual(await scores(sql, { period, at: NOON }, group.code), best);
        }
      }
      assert.ok((await sql("select 1 from bests")).length < runs.length / 2);
    });
    const top = runs.filter(({ score }) => score >= 18 - 4 * round);
    await changeInBulk(store, top.map(({ id }) => id), deleteRun);
    runs = runs.filter((run) => !top.includes(run));
  }
});

testStore("other writes get through while a player's runs are deleted", async (store) => {
  const player = await manyRuns(store, 200);
  const seen = new Set();
  let deleted = false;
  const deleting = changeInBulk(store, [player], deletePlayer).then(() => deleted = true);
  while (!deleted) seen.add((await store.write(census)).runs);
  await deleting;
  assert.ok([...seen].some((runs) => runs > 0 && runs < 200), `${[...seen]}`);
  assert.deepEqual(await store.read(census), { players: 0, runs: 0 });
  assert.equal((await store.read((sql) => sql("select 1 from blocks"))).length, 0);
});

testOnSqlite("relisting that a crash cut short is finished later", async (where) => {
  const crashed = await openStore(where);
  const player = await manyRuns(crashed, 20);
  await crashed.write((sql) => hidePlayer(sql, player, true)).finally(crashed.close);
  const store = await openStore(where);
  const board = () => store.read((sql) => scores(sql, { period: "all", at: NOON }));
  assert.deepEqual(await board(), [6]);
  await finishRelisting(store);
  assert.deepEqual(await board().finally(store.close), []);
});

testOnSqlite("what is deleted gives its space back, in a released store too", async (where) => {
  const path = join(where.dataDir, "swerve.db");
  Deno.copyFileSync(new URL("../released/1/folder/swerve.db", import.meta.url), path);
  const store = await openServersStore(where, true);
  const player = await manyRuns(store, 100, { replay: "A".repeat(40_000) });
  const size = () => store.scrub().then(() => Deno.statSync(path).size);
  const full = await size();
  await changeInBulk(store, [player], deletePlayer);
  assert.ok(await size().finally(store.close) < full / 4);
});

testStore(
  "a backup can be made on another thread while the store is open",
  async (store, where) => {
    await manyRuns(store, 3);
    const path = join(where.dataDir, "backup.db");
    assert.deepEqual(await backUpInWorker(where, path), { players: 1, runs: 3 });
    using backup = new DatabaseSync(path);
    assert.equal(backup.prepare("select 1 from runs").all().length, 3);
    await manyRuns(store, 1);
  },
);
