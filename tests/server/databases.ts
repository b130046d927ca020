/** Runs a test on SQLite and on PostgreSQL, each time with an empty folder and database. */

import { openStore } from "../../src/server/store/store.ts";
import { POSTGRES_BIN, startCluster } from "./postgres_cluster.ts";

const SKIP = !POSTGRES_BIN && !Deno.env.get("CI");
let cluster;

Deno.test.afterAll(async () => await (await cluster)?.remove());

/** A folder that goes when its `using` block ends. */
export function tempFolder() {
  const path = Deno.makeTempDirSync({ prefix: "swerve-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** The test gets `{ dataDir }`. */
export function testOnSqlite(name, test) {
  Deno.test(name, async () => {
    using folder = tempFolder();
    await test({ dataDir: folder.path });
  });
}

/** The test gets `{ dataDir, databaseUrl }`, and the cluster. */
export function testOnPostgres(name, test) {
  const note = SKIP ? "skipped, since PostgreSQL is not installed" : "PostgreSQL";
  Deno.test(`${name} (${note})`, { ignore: SKIP }, async () => {
    const running = await (cluster ??= startCluster());
    using folder = tempFolder();
    await test({ dataDir: folder.path, databaseUrl: await running.newDatabase() }, running);
  });
}

export function testOnBoth(name, test) {
  testOnSqlite(`${name} (SQLite)`, test);
  testOnPostgres(name, test);
}

/** The test gets an open store, and where it is. */
export function testStore(name, test) {
  testOnBoth(name, async (where) => {
    const store = await openStore(where);
    await test(store, where).finally(store.close);
  });
}
