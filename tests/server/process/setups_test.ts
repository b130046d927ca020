import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { testOnPostgres, testOnSqlite } from "../databases.ts";
import { freePort, owner } from "../postgres_cluster.ts";
import { play } from "../replays.ts";
import { refusedStart, runServer } from "../server_process.ts";

async function assertServes(where, env) {
  await using server = await runServer(where, { env });
  const sent = await Promise.all(
    [1, 2, 3, 4, 5, 6].map(async (seed) => {
      const { status } = await server.player(`Ann ${seed}`).send(play(seed));
      const board = await server.call("GET", `/boards/dodge-em/classic?limit=${seed}`);
      return [status, board.status];
    }),
  );
  assert.deepEqual(sent, Array(6).fill([201, 200]));
  assert.match(server.file(), /^Ann/);
  await server.stop();
  assert.doesNotMatch(server.output(), /error/);
}

testOnSqlite("DATA_DIR may be a link, or lie behind one", async ({ dataDir }) => {
  Deno.mkdirSync(join(dataDir, "disk"));
  Deno.symlinkSync(join(dataDir, "disk"), join(dataDir, "link"));
  await Promise.all(["link", "link/new"].map((at) => assertServes({ dataDir: join(dataDir, at) })));
});

testOnPostgres("the database may be at a Unix socket, or at PGPORT", async (where, cluster) => {
  const { port, pathname } = new URL(where.databaseUrl);
  const login = "postgres://swerve:sesame@";
  await Promise.all([
    assertServes({
      dataDir: join(where.dataDir, "socket"),
      databaseUrl: `${login}${pathname}?host=${cluster.folder}&port=${port}`,
    }),
    assertServes({
      dataDir: join(where.dataDir, "port"),
      databaseUrl: `${login}127.0.0.1${new URL(await cluster.newDatabase()).pathname}`,
    }, { PGPORT: port }),
  ]);
});

/** PgBouncer in its strictest mode that has transactions, with fewer sessions than we ask for. */
async function startPgBouncer(databaseUrl, folder) {
  const url = new URL(databaseUrl);
  const port = freePort();
  Deno.writeTextFileSync(join(folder, "users"), `"swerve" "sesame"\n`);
  Deno.writeTextFileSync(
    join(folder, "pgbouncer.ini"),
    `[databases]\n* = host=127.0.0.1 port=${url.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1
listen_port = ${port}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users
pool_mode = transaction\ndefault_pool_size = 2\n`,
  );
  const options = { args: ["-q", "pgbouncer.ini"], cwd: folder, ...owner() };
  const child = new Deno.Command("/usr/sbin/pgbouncer", options).spawn();
  const opens = () => Deno.connect({ port }).then((socket) => !socket.close(), () => false);
  while (!await opens()) assert.equal(await Promise.race([child.status, sleep(20)]), undefined);
  url.port = port;
  return { url: url.href, [Symbol.asyncDispose]: () => child[Symbol.asyncDispose]() };
}

testOnPostgres("the database may be behind PgBouncer", async (where, cluster) => {
  await using bouncer = await startPgBouncer(where.databaseUrl, cluster.folder);
  await assertServes({ ...where, databaseUrl: bouncer.url });
});

testOnSqlite("a missing certificate is named", async ({ dataDir }) => {
  const databaseUrl = `postgres://127.0.0.1:${freePort()}/swerve?sslrootcert=${dataDir}/none.pem`;
  assert.match(await refusedStart({ dataDir, databaseUrl }), /no such file.*none.pem/);
});

testOnSqlite("a start that cannot write its build says what to set", async ({ dataDir }) => {
  // Root may write any folder, but nobody can make one inside a file.
  const options = {
    command: ["deno", "task", "--quiet", "start"],
    env: { DIST_DIR: "main.ts/dist" },
  };
  assert.match(await refusedStart({ dataDir }, options), /Set DIST_DIR and DATA_DIR/);
});

const inClone = { ignore: !existsSync(new URL("../../../.git", import.meta.url)) };

Deno.test("a clone with autocrlf has scripts that a shell can run", inClone, async () => {
  const args = ["-c", "core.autocrlf=true", "cat-file", "--filters", "HEAD:deploy/serve"];
  const { stdout } = await new Deno.Command("git", { args, cwd: import.meta.dirname }).output();
  assert.match(new TextDecoder().decode(stdout), /^#!\/bin\/sh\n[^\r]+$/);
});
