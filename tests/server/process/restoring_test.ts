import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { backUp } from "../../../src/server/store/copy.ts";
import { openStore } from "../../../src/server/store/store.ts";
import { succeeds } from "../../cli/swerve.ts";
import { assertProblem } from "../client.ts";
import { testOnBoth, testOnSqlite } from "../databases.ts";
import { play } from "../replays.ts";
import { runServer } from "../server_process.ts";
import { putRun } from "../store/made_runs.ts";

function fileLike(dataDir, pattern) {
  return join(dataDir, [...Deno.readDirSync(dataDir)].find(({ name }) => pattern.test(name)).name);
}

testOnBoth("a restore under a live server loses no run that it acknowledged", async (where) => {
  const backup = join(where.dataDir, "backup.db");
  const store = await openStore(where);
  await store.write(async (sql) => {
    for (let n = 0; n < 100; n++) await putRun(sql, `Player ${n}`, { score: n });
  });
  await backUp(store, backup).finally(store.close);
  await using server = await runServer(where);

  const acknowledged = [(await server.player().send(play(1000))).body.id];
  let restored = false;
  const restoring = succeeds(["restore", backup], where).finally(() => restored = true);
  for (let seed = 0, last = false; !last; seed++) {
    last = restored;
    const { status, body } = await server.player().send(play(seed));
    if (status === 201) acknowledged.push(body.id);
    // One run must come after the restore has ended.
    else last = false;
  }
  await restoring;
  using before = new DatabaseSync(fileLike(where.dataDir, /^before-restore-.*db$/));
  const saved = new Set(before.prepare("select id from runs").all().map(({ id }) => id));
  const later = acknowledged.filter((id) => !saved.has(id));
  assert.ok(later.length > 0 && later.length < acknowledged.length);
  for (const id of later) assert.equal((await server.call("GET", `/runs/${id}`)).status, 200);
});

testOnSqlite("a store deleted under the server takes no runs, and is rescued", async (where) => {
  await using server = await runServer(where);
  await server.player("Ann").send(play(1));
  Deno.removeSync(join(where.dataDir, "swerve.db"));
  assertProblem(await server.player("Bob").send(play(2)), 503, /storage/);
  assert.equal((await server.call("GET", "/../../healthz")).status, 503);
  await server.stop();
  assert.match(server.output(), /swerve.db was deleted or replaced.*rescued/);

  await succeeds(["restore", fileLike(where.dataDir, /rescued.*db$/)], where);
  await using again = await runServer(where);
  assert.deepEqual(await again.names(), ["Ann"]);
});

testOnSqlite("a store deleted under a quiet server is rescued when it stops", async (where) => {
  await using server = await runServer(where);
  await server.player("Ann").send(play(1));
  Deno.removeSync(join(where.dataDir, "swerve.db"));
  await server.stop();
  const rescued = fileLike(where.dataDir, /rescued.*db$/);
  assert.equal(Deno.statSync(rescued).mode & 0o777, 0o600);
  using copy = new DatabaseSync(rescued);
  assert.equal(copy.prepare("select name from players").get().name, "Ann");
});

for (const age of ["new", "released"]) {
  testOnSqlite(`a ${age} store's file shrinks when a player is deleted`, async (where) => {
    const path = join(where.dataDir, "swerve.db");
    if (age === "released") {
      Deno.copyFileSync(new URL("../released/1/folder/swerve.db", import.meta.url), path);
    }
    await using server = await runServer(where);
    const ann = server.player("Ann");
    const { id } = (await ann.send(play(77))).body;
    {
      using store = new DatabaseSync(path, { timeout: 10_000 });
      store.prepare("update runs set replay = hex(zeroblob(1e6)) where id = ?").run(id);
      store.exec("pragma wal_checkpoint(truncate)");
    }
    const before = Deno.statSync(path).size;
    await ann.call("DELETE", "/me");
    assert.ok(before - Deno.statSync(path).size > 1.9e6);
  });
}
