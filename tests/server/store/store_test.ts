import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Refusal } from "../../../src/server/failures.ts";
import { backUp, census, copyStore } from "../../../src/server/store/copy.ts";
import { restore } from "../../../src/server/store/restore.ts";
import { joinGroup, makeGroup } from "../../../src/server/store/groups.ts";
import { addImport } from "../../../src/server/store/highscores.ts";
import { findFirst } from "../../../src/server/store/host_search.ts";
import { readRun } from "../../../src/server/store/runs.ts";
import { TABLES } from "../../../src/server/store/schema.ts";
import { checkSqlite } from "../../../src/server/store/sqlite.ts";
import { openStore, openStoreFile } from "../../../src/server/store/store.ts";
import { claimTransfer, offerTransfer, TRANSFER_MS } from "../../../src/server/store/transfers.ts";
import { testOnSqlite, testStore } from "../databases.ts";
import * as host from "./host_acts.ts";
import { putRun } from "./made_runs.ts";

const NOT_COPIED = ["state", "changes", "host_links", "host_devices", "last_backup"];

/** Every row of every table, in an order that both databases share. */
function dump(store) {
  return store.read(async (sql) => {
    const tables = {};
    for (const table of Object.keys(TABLES)) {
      tables[table] = (await sql(`select * from ${table}`)).map((row) => JSON.stringify(row))
        .sort();
    }
    return tables;
  });
}

const newestRuns = async (store) => (await findFirst(store, { kind: "runs" }, 9)).rows;

function fill(store) {
  return store.write(async (sql) => {
    for (let n = 0; n < 120; n++) {
      await putRun(sql, `名 ${n % 50}`, { score: n, seed: 2 ** 32 - 1 });
    }
    const { player } = await putRun(sql, "Ann", { score: -5 });
    await joinGroup(sql, await makeGroup(sql, player, "Us"), player);
    await offerTransfer(sql, player, Date.now());
    await addImport(sql, { name: null, score: 2 ** 40 });
  });
}

testStore(
  "writes that arrive together share a commit, and one that fails is undone alone",
  async (store) => {
    const outcomes = await Promise.allSettled([
      store.write((sql) => putRun(sql, "Ann", { score: 1 })),
      store.write(async (sql) => {
        await putRun(sql, "Bob", { score: 2 });
        throw new Refusal(409, "No.");
      }),
      store.write((sql) => sql("insert into players values (null, null, null, null)")),
      store.write((sql) => putRun(sql, "Cy", { score: 3 })),
    ]);
    assert.deepEqual(outcomes.map(({ reason }) => reason?.name), [
      undefined,
      "Refusal",
      "HostError",
      undefined,
    ]);
    assert.equal(store.commits, 1);
    assert.deepEqual((await newestRuns(store)).map(({ name }) => name), ["Cy", "Ann"]);
  },
);

testStore(
  "a daily challenge is open from its first moment to the end of the seventh day after",
  async (store) => {
    const send = (time, id = time) =>
      store.write((sql) =>
        putRun(sql, "Ann", { id, score: 1, origin: "2027-01-01", at: Date.parse(time) })
      );
    await assert.rejects(send("2026-12-31T23:59:59.999Z"), /to come/);
    const first = await send("2027-01-01T00:00:00.000Z");
    await send("2027-01-08T23:59:59.999Z");
    await assert.rejects(send("2027-01-09T00:00:00.000Z"), /closed/);
    assert.deepEqual(await send("2027-02-01T00:00:00.000Z", first.id), first);
  },
);

testStore("a transfer code runs out, and a new one ends the last", async (store) => {
  const { player } = await store.write((sql) => putRun(sql, "Ann", { score: 1 }));
  const offer = () => store.write((sql) => offerTransfer(sql, player, 0));
  const claim = ({ code }, now) => store.write((sql) => claimTransfer(sql, "phone", code, now));
  const [old, last] = [await offer(), await offer()];
  await assert.rejects(claim(old, 1), { status: 404 });
  await assert.rejects(claim(last, TRANSFER_MS), { status: 404 });
  await claim(last, TRANSFER_MS - 1);
});

testStore(
  "the host can hide, restore and rename, and is told of a wrong id or name",
  async (store) => {
    const { id, player } = await store.write((sql) => putRun(sql, "Ann", { score: 1 }));
    const read = () => store.read((sql) => readRun(sql, id));
    const before = await dump(store);
    for (
      const [set, target, what] of [[host.setRunHidden, id, "run"], [
        host.setPlayerHidden,
        player,
        "player",
      ]]
    ) {
      await set(store, target, true);
      await assert.rejects(read(), { status: 404 });
      const [{ hidden, playerHidden }] = await newestRuns(store);
      assert.deepEqual([hidden, playerHidden], [what === "run", what === "player"]);
      await set(store, target, false);
      assert.deepEqual(await dump(store), before);
      await assert.rejects(set(store, "x", true), new RegExp(`no ${what} x`));
    }
    await host.renamePlayer(store, player, " Bea ");
    assert.equal((await read()).name, "Bea");
    await assert.rejects(host.renamePlayer(store, player, "a\nb"), /control/);
  },
);

testStore(
  "a backup restores every row, and is itself left as it was",
  async (store, { dataDir }) => {
    await fill(store);
    const before = await dump(store);
    const path = join(dataDir, "backup.db");
    assert.deepEqual(await backUp(store, path), { players: 51, runs: 121 });
    await assert.rejects(backUp(store, path), /exists already/);
    const bytes = Deno.readFileSync(path);
    await store.write((sql) => putRun(sql, "Ann", { score: 999 }));
    await restore(store, path, dataDir);
    assert.deepEqual(await dump(store), before);
    assert.deepEqual(Deno.readFileSync(path), bytes);
    assert.equal(Deno.statSync(path).mode & 0o777, 0o600);
  },
);

testStore("a file that is no backup replaces nothing", async (store, { dataDir }) => {
  await store.write((sql) => putRun(sql, "Ann", { score: 1 }));
  const path = join(dataDir, "backup.db");
  await assert.rejects(restore(store, path, dataDir), /no file/);
  for (const [text, cause] of [["", /not a backup/], ["Ann\t50\n".repeat(99), /damaged/]]) {
    Deno.writeTextFileSync(path, text);
    await assert.rejects(restore(store, path, dataDir), cause);
  }
  assert.equal((await store.read(census)).runs, 1);
});

testStore("a SQLite store is copied whole into another store", async (store, { dataDir }) => {
  const source = await openStore({ dataDir: join(dataDir, "source") });
  await fill(source);
  await copyStore(source, store);
  assert.deepEqual(await dump(store), await dump(source).finally(source.close));
});

testStore(
  "a store that a newer version has migrated takes no more writes",
  async (store, where) => {
    await store.write((sql) => sql("update state set migration = 99"));
    await assert.rejects(store.write((sql) => putRun(sql, "Ann", { score: 1 })), /newer version/);
    await assert.rejects(openStore(where), /newer version/);
  },
);

testOnSqlite("a copy covers every table of the schema", async (where) => {
  const store = await openStore(where);
  const names = await store.read((sql) =>
    sql("select name from sqlite_schema where type = 'table'")
  );
  await store.close();
  assert.deepEqual(
    names.map(({ name }) => name).sort(),
    [...NOT_COPIED, ...Object.keys(TABLES)].sort(),
  );
});

testOnSqlite(
  "a store left in mid-commit outside WAL mode is rolled back, and opens",
  async (where) => {
    const store = await openStore(where);
    await fill(store).finally(store.close);
    const [path, crashed] = [join(where.dataDir, "swerve.db"), join(where.dataDir, "crashed.db")];
    using writer = new DatabaseSync(path);
    writer.exec("pragma cache_size = 1; begin; update runs set replay = hex(zeroblob(9000))");
    for (const end of ["", "-journal"]) Deno.copyFileSync(path + end, crashed + end);

    await checkSqlite(crashed);
    const opened = await openStoreFile(crashed);
    const runs = await opened.read((sql) => sql("select 1 from runs where replay = ''"));
    await opened.close();
    assert.equal(runs.length, 121);
  },
);

testOnSqlite(
  "once damage is found in an open store, nothing more is written to it",
  async (where) => {
    const path = join(where.dataDir, "swerve.db");
    const first = await openStore(where);
    await fill(first).finally(first.close);
    const store = await openStore(where);
    await store.write((sql) => sql("delete from imports"));
    const bytes = Deno.readFileSync(path).fill(7, 2 * 4096);
    Deno.writeFileSync(path, bytes);

    await assert.rejects(store.read(census), /is damaged/);
    await assert.rejects(store.write((sql) => sql("delete from imports")), /is damaged/);
    await store.close();
    assert.ok(Buffer.from(bytes).equals(Deno.readFileSync(path)));
  },
);
