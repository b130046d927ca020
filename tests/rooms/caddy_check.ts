/**
 * deploy/Caddyfile in a real Caddy, before two server processes on PostgreSQL. It takes a minute,
 * so it is run by hand: `DIST_DIR=dist deno test -A --no-check tests/rooms/caddy_check.ts`.
 */

import assert from "node:assert/strict";
import { join } from "node:path";
import { joinCommand } from "../../src/cli/join.ts";
import { apiClient, eventually } from "../server/client.ts";
import { testOnPostgres } from "../server/databases.ts";
import { freePort } from "../server/postgres_cluster.ts";
import { runServer } from "../server/server_process.ts";
import { makeRoom, visit } from "./server.ts";
import { METEOR, provedScore } from "./world.ts";

/** The file as it is deployed, but for its addresses. */
async function startCaddy(folder, ports) {
  const origin = `http://127.0.0.1:${freePort()}`;
  const site = Deno.readTextFileSync("deploy/Caddyfile")
    .replace("arcade.example.org {", `${origin} {\n\tbind 127.0.0.1`)
    .replace("127.0.0.1:8000", ports.map((port) => `127.0.0.1:${port}`).join(" "));
  const file = join(folder, "Caddyfile");
  Deno.writeTextFileSync(file, `{\n\tadmin off\n}\n${site}`);
  const env = { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const caddy = new Deno.Command("caddy", { args: ["run", "--config", file], env, stderr: "null" })
    .spawn();
  await eventually(async () => (await fetch(`${origin}/healthz`)).text());
  return { origin, [Symbol.asyncDispose]: () => caddy[Symbol.asyncDispose]() };
}

testOnPostgres(
  "behind Caddy, rooms spread over two servers and outlive the death of one",
  async (where) => {
    const ports = [freePort(), freePort()];
    const start = (at) =>
      runServer({ ...where, dataDir: join(where.dataDir, `${at}`) }, {
        env: { PORT: `${ports[at]}`, TRUST_PROXY: "loopback" },
      });
    await using one = await start(0), two = await start(1);
    await using caddy = await startCaddy(where.dataDir, ports);
    const api = apiClient((path, init) => fetch(caddy.origin + path, init));
    const maker = api.player();

    // Every connection reaches its room's server at the first try.
    const onFirst = [];
    for (let made = 0; made < 16; made++) {
      const code = await makeRoom(maker, Array(2).fill({ ...METEOR, seconds: 5 }));
      for (let visits = 0; visits < 4; visits++) {
        using session = await visit(caddy.origin, code);
        assert.equal(session.state.connection, "open");
      }
      using direct = await visit(one.origin, code);
      if (direct.state.connection === "open") onFirst.push(code);
    }
    assert.ok(
      onFirst.length > 0 && onFirst.length < 16,
      `${onFirst.length} rooms are on the first.`,
    );

    const [code] = onFirst;
    const podium = joinCommand.run([`${caddy.origin}/room/${code}`], { players: "3" });
    using leader = await visit(caddy.origin, code, maker);
    const seen = (check) => eventually(() => assert.ok(check(leader.state.view)), 40_000);
    await seen(({ members }) => members.length === 3);
    assert.equal((await maker.call("POST", `/rooms/${code}/start`)).status, 200);
    await seen(({ phase }) => phase === "between");
    await leader.start();
    const before = await eventually(async () => {
      const room = await two.read(`/rooms/${code}`);
      assert.ok(room.phase === "playing" && room.rounds[0].results.length === 3);
      return room;
    });

    await one.stop("SIGKILL");
    await seen(({ phase, away }) => phase === "between" && away.length === 0);
    await using _back = await start(0);
    using latecomer = await visit(caddy.origin, code);
    await eventually(() => assert.equal(latecomer.state.connection, "open"), 40_000);
    await leader.start();
    assert.equal((await podium).split("\n").length, 3);
    await eventually(async () => {
      const { rounds } = await api.read(`/rooms/${code}`);
      assert.deepEqual(rounds[0], before.rounds[0]);
      assert.equal(rounds[1].results.length, 3);
      for (const result of rounds[1].results) assert.equal(result.score, provedScore(result));
    });
  },
);
