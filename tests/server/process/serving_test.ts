import assert from "node:assert/strict";
import { join } from "node:path";
import { setPlayerHidden } from "../store/host_acts.ts";
import { openStore } from "../../../src/server/store/store.ts";
import { assertProblem, eventually } from "../client.ts";
import { testOnPostgres, testOnSqlite } from "../databases.ts";
import { play } from "../replays.ts";
import { runServer } from "../server_process.ts";

const [poor, fair, good] = [0, 1500, 4000].map((skill, seed) => play(seed, { skill }));

testOnSqlite("the log has one line a request, and no secret or code", async (where) => {
  await using server = await runServer(where);
  const ann = server.player("Ann");
  const group = (await ann.call("POST", "/groups", { name: "Us" })).body.code;
  const transfer = (await ann.call("POST", "/transfers")).body.code;
  const paths = [
    `/group/${group}`,
    `/preview/group/${group}.png`,
    `/board/snake/single?group=${group}`,
    `/api/v1/boards/snake/single?group=${group}`,
    `/api/v1/groups/${group}`,
    `/api/v1/transfers/${transfer}`,
    `/%67roup/${group}`,
    `/${ann.secret}?code=${transfer}`,
  ];
  for (const path of paths) {
    await (await fetch(server.origin + path, { redirect: "manual" })).bytes();
  }
  await server.stop();
  assert.equal(server.output().match(/Z [A-Z]+ \/\S* \d{3} \d+ ms\n/g).length, paths.length + 2);
  assert.match(server.output(), /GET \/api\/v1\/groups\/\* 200/);
  assert.doesNotMatch(server.output(), new RegExp([group, transfer, ann.secret].join("|")));
});

testOnSqlite(
  "pages carry the usual headers, and large bodies are refused on the wire",
  async (where) => {
    await using server = await runServer(where, { env: { PUBLIC_URL: "https://swerve.test" } });
    for (const path of ["/", "/nothing", "/service_worker.js"]) {
      const { headers } = await fetch(server.origin + path, { method: "HEAD" });
      assert.equal(headers.get("x-content-type-options"), "nosniff");
      assert.equal(headers.get("x-frame-options"), "DENY");
      assert.equal(headers.get("referrer-policy"), "no-referrer");
      assert.match(headers.get("strict-transport-security"), /max-age/);
    }
    const ann = server.player("Ann");
    const text = " ".repeat(1024 * 1024 + 1);
    assertProblem(await ann.call("POST", "/runs", text), 413, /1 MiB/);
    assertProblem(await ann.call("POST", "/runs", new Blob([text]).stream()), 413, /1 MiB/);
    assert.equal((await ann.send(poor)).status, 201);
  },
);

testOnSqlite("boards and highscores.txt follow a change made by another process", async (where) => {
  Deno.writeTextFileSync(join(where.dataDir, "highscores.txt"), "Bob 1\n12 or 15 of 9, x 4\n");
  await using server = await runServer(where);
  assert.match(server.output(), /highscores.txt, line 2: .+ kept as \S+unread/);
  const ann = server.player("Ann");
  await ann.send(poor);
  assert.deepEqual(await server.names(), ["Ann"]);
  const store = await openStore(where);
  await setPlayerHidden(store, await ann.id(), true).finally(store.close);
  assert.deepEqual(await server.names(), []);
  await eventually(() => assert.equal(server.file(), ""));
});

testOnPostgres(
  "two servers agree, and recover when the database restarts",
  async (where, cluster) => {
    const servers = await Promise.all(
      ["one", "two"].map((name) => runServer({ ...where, dataDir: join(where.dataDir, name) })),
    );
    await using one = servers[0], two = servers[1];
    const filesHold = (text) =>
      eventually(() => assert.deepEqual([one.file(), two.file()], [text, text]));

    const copies = await Promise.all(servers.map((server) => server.player("Ann").send(fair)));
    assert.deepEqual(copies.map(({ status }) => status).sort(), [201, 409]);
    const bob = one.player("Bob");
    const sends = await Promise.all(
      servers.map(({ call }) =>
        call("POST", "/runs", { secret: bob.secret, body: { name: "Bob", replay: poor.replay } })
      ),
    );
    assert.deepEqual(sends.map(({ status }) => status).sort(), [200, 201]);
    assert.deepEqual(sends[0].body, sends[1].body);
    assert.deepEqual([await one.names(), await two.names()], [["Ann", "Bob"], ["Ann", "Bob"]]);
    const list = `Ann\t${fair.score}\nBob\t${poor.score}\n`;
    await filesHold(list);
    Deno.writeTextFileSync(join(where.dataDir, "two", "highscores.txt"), `${list}Old\t900\n`);
    await filesHold(`Old\t900\n${list}`);

    await cluster.stop();
    const cy = two.player("Cy");
    try {
      assertProblem(await cy.send(good), 503, /storage/);
      assert.equal((await fetch(`${one.origin}/healthz`, { method: "HEAD" })).status, 503);
    } finally {
      await cluster.start();
    }
    await eventually(async () => assert.equal((await cy.send(good)).body.rank, 1));
    await eventually(async () => assert.deepEqual(await one.names(), ["Cy", "Ann", "Bob"]));
    await filesHold(`Old\t900\nCy\t${good.score}\n${list}`);
  },
);
