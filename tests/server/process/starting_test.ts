import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { copyStore } from "../../../src/server/store/copy.ts";
import { restore } from "../../../src/server/store/restore.ts";
import { openStore } from "../../../src/server/store/store.ts";
import { openArcade } from "../arcade.ts";
import { testOnBoth, testOnSqlite } from "../databases.ts";
import { freePort } from "../postgres_cluster.ts";
import { play } from "../replays.ts";
import { refusedStart, runServer } from "../server_process.ts";

/** A data folder as the release with that migration left it, and what its API answered. */
const released = (migration) => new URL(`../released/${migration}/`, import.meta.url).pathname;

async function assertAnswers(api, migration) {
  const answers = JSON.parse(Deno.readTextFileSync(join(released(migration), "answers.json")));
  for (const { path, secret, body } of answers) {
    assert.partialDeepStrictEqual((await api.call("GET", path, { secret })).body, body, path);
  }
}

for (const { name: migration } of Deno.readDirSync(new URL("../released", import.meta.url))) {
  testOnBoth(`a data folder of migration ${migration} opens whole`, async (where) => {
    cpSync(join(released(migration), "folder"), where.dataDir, { recursive: true });
    const file = Deno.readTextFileSync(join(where.dataDir, "highscores.txt"));
    if (where.databaseUrl) {
      const stores = [await openStore({ dataDir: where.dataDir }), await openStore(where)];
      await copyStore(...stores).finally(() => Promise.all(stores.map(({ close }) => close())));
    }
    await using api = await openArcade(where);
    await assertAnswers(api, migration);
    assert.equal(api.file(), file);
    assert.equal((await api.player("New").send(play(99))).status, 201);
  });
}

testOnSqlite(
  "a damaged or newer store is reported, and not a byte of it changes",
  async (where) => {
    const path = join(where.dataDir, "swerve.db");
    const whole = Deno.readFileSync(join(released(1), "folder", "swerve.db"));
    Deno.writeFileSync(path, whole);
    const database = new DatabaseSync(path);
    database.exec("update state set migration = 999");
    database.close();
    const cases = [
      [Deno.readFileSync(path), /swerve.db is from a newer version/],
      [whole.slice().fill(7, 0, 100), /swerve.db is damaged/],
      [whole.slice().fill(7, 8 * 4096, 9 * 4096), /swerve.db is damaged/],
      [whole.slice(0, whole.length / 2), /swerve.db is damaged/],
      [new Uint8Array(), /swerve.db is damaged/],
    ];
    Deno.writeTextFileSync(join(where.dataDir, ".highscores.json"), "{}");
    for (const [bytes, message] of cases) {
      Deno.writeFileSync(path, bytes);
      assert.match(await refusedStart(where), message);
      assert.deepEqual(Deno.readFileSync(path), bytes);
    }
  },
);

testOnSqlite(
  "a folder or port in use, or a database out of reach, gets a plain message",
  async (where) => {
    await using server = await runServer(where);
    assert.match(await refusedStart(where), /Another server is already using/);
    const dataDir = join(where.dataDir, "other");
    const env = { PORT: new URL(server.origin).port };
    assert.match(await refusedStart({ dataDir }, { env }), /Port \d+ is already in use/);
    const databaseUrl = `postgres://swerve:sesame@127.0.0.1:${freePort()}/swerve`;
    const output = await refusedStart({ dataDir, databaseUrl });
    assert.match(output, /DATABASE_URL/);
    assert.doesNotMatch(output, /sesame/);
    assert.equal((await fetch(`${server.origin}/healthz`, { method: "HEAD" })).status, 200);
  },
);

testOnBoth(
  "the task serves with few permissions from any folder, and passes on SIGTERM",
  async (where) => {
    const command = ["deno", "task", "--quiet", "serve"];
    const dataDir = join(where.dataDir, "new folder", "a, b");
    const databaseUrl = where.databaseUrl?.replace("127.0.0.1", "localhost");
    await using server = await runServer({ dataDir, databaseUrl }, { command });
    assert.equal((await server.player("Ann").send(play(1))).status, 201);
    assert.match(server.file(), /^Ann/);
    assert.match(await (await fetch(server.origin)).text(), /Swerve/);
    const preview = await fetch(`${server.origin}/preview/board/dodge-em/classic.png`);
    assert.equal((await preview.blob()).type, "image/png");
    assert.equal(await server.stop(), 0);
    assert.match(server.output(), /Stopped/);
    assert.doesNotMatch(server.output(), /error/);
    assert.match(await refusedStart(where, { command, env: { PORT: "eighty" } }), /PORT must be/);
  },
);

testOnBoth("a backup of the released version restores whole", async (where) => {
  await using api = await openArcade(where);
  await restore(api.store, join(released(1), "folder", "swerve.db"), where.dataDir);
  await assertAnswers(api, 1);
});

testOnSqlite("a DATA_DIR with a CR finds its store, or says where it was left", async (where) => {
  const dataDir = join(where.dataDir, "data");
  cpSync(join(released(1), "folder"), `${dataDir}\r`, { recursive: true });
  assert.match(await refusedStart({ dataDir: `${dataDir}\r` }), /in a folder named ".*data\\r"/);
  Deno.renameSync(`${dataDir}\r`, dataDir);
  await using server = await runServer({ dataDir: `${dataDir}\r` });
  await assertAnswers(server, 1);
});

testOnSqlite(
  "a supervisor sees the server's status, and its SIGKILL leaves no server",
  async (where) => {
    assert.equal(await (await runServer(where)).stop("SIGKILL"), 128 + 9);
    assert.equal(await (await runServer(where)).stop("SIGINT"), 0);
    const server = await runServer(where);
    Deno.kill(server.pid, "SIGKILL");
    await server.ended;
    await assert.rejects(fetch(server.origin));
  },
);

Deno.test("a Deno that is too old is refused in one sentence", () => {
  const script = `import { requireDeno } from "./src/environment.ts"; requireDeno(Deno.args[0]);`;
  const said = (version) => {
    const { code, stderr } = new Deno.Command(Deno.execPath(), { args: ["eval", script, version] })
      .outputSync();
    return `${code} ${new TextDecoder().decode(stderr)}`;
  };
  assert.match(said("2.7.14"), /^1 Swerve needs Deno 2.8 or later, and this is 2.7.14: .*\n$/);
  assert.deepEqual(["2.8.0", "2.10.1", "3.0.0"].map(said), Array(3).fill("0 "));
});
