import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { hostApi } from "../../../src/server/host/api.ts";
import { startLimits } from "../../../src/server/http/limits.ts";
import { readSettings } from "../../../src/server/process/settings.ts";
import { census } from "../../../src/server/store/copy.ts";
import { act } from "../../../src/server/store/host.ts";
import { makeLink } from "../../../src/server/store/host_devices.ts";
import { ensurePlayer } from "../../../src/server/store/players.ts";
import { openStoreFile } from "../../../src/server/store/store.ts";
import { openArcade } from "../arcade.ts";
import { assertProblem, eventually } from "../client.ts";
import { testOnBoth, testOnSqlite } from "../databases.ts";
import { play } from "../replays.ts";
import { hostClient } from "./host_client.ts";

const NO_ROOMS = { list: () => Promise.resolve([]) };

/** The test gets an arcade, a signed-in host, and a way to make more devices. */
function testHost(name, test) {
  testOnBoth(name, async (where) => {
    await using arcade = await openArcade(where);
    const { app, store } = arcade;
    Deno.writeTextFileSync(`${where.dataDir}/bundle.json`, '{"version":"v"}');
    const settings = { ...readSettings(new Map()), ...where, distDir: where.dataDir };
    app.route("/", hostApi({ store, limits: startLimits(), rooms: NO_ROOMS }, settings));
    const device = () => hostClient((path, init) => app.request(path, init));
    const host = device();
    await host.ask("/sign-in", { id: await makeLink(store) });
    await test(arcade, host, device);
  });
}

/** A player for each name, with one run, each worse than the one before. */
async function enter(arcade, ...names) {
  const entered = [];
  for (const [at, name] of names.entries()) {
    const player = arcade.player(name);
    const { body } = await player.send(play(at + 1, { skill: 1500 - at * 400 }));
    entered.push({ ...player, id: await player.id(), run: body.id });
  }
  return entered;
}

testHost(
  "only a device that has spent a link gets in, until it is signed out",
  async (arcade, host, device) => {
    const [ida] = await enter(arcade, "Ida");
    const stranger = device();
    const deletion = { kind: "players", ids: [ida.id], action: "delete" };
    const key = await makeLink(arcade.store);
    const attempts = [
      ["/overview"],
      ["/backup"],
      ["/search", { kind: "players", limit: 9 }],
      ["/act", deletion],
      ["/rules", { invitation: true }],
      ["/sign-out", { id: (await host.ask("/overview")).device }],
      ["/end-room", { id: "CDFGHJ" }],
    ];
    const claims = [{}, { cookie: `swerve-host=${key}` }, {
      authorization: `Bearer ${ida.secret}`,
    }];
    for (const [path, body] of attempts) {
      for (const claim of claims) {
        assertProblem(
          await stranger.call(path, body, claim),
          403,
          /host/,
        );
      }
    }
    const asForm = { "content-type": "text/plain" };
    assertProblem(await host.call("/act", deletion, asForm), 415, /json/);
    assert.deepEqual(await arcade.names(), ["Ida"]);

    const rivals = [device(), device()];
    const tries = await Promise.all(rivals.map(({ call }) => call("/sign-in", { id: key })));
    assert.deepEqual(tries.map(({ status }) => status).sort(), [200, 403]);
    const won = tries.findIndex(({ status }) => status === 200);
    assert.match(
      tries[won].headers.get("set-cookie"),
      /Path=\/api\/host; HttpOnly; SameSite=Strict/,
    );
    const old = await makeLink(arcade.store, Date.now() - 61 * 60_000);
    for (const id of [key, old, ""]) {
      assertProblem(
        await stranger.call("/sign-in", { id }),
        403,
        /link/,
      );
    }

    await host.ask("/sign-out", { id: (await rivals[won].ask("/overview")).device });
    assertProblem(await rivals[won].call("/overview"), 403, /host/);
    assert.equal((await host.ask("/overview")).devices.length, 1);
  },
);

testHost(
  "players, runs and groups are found, hidden, renamed and deleted",
  async (arcade, host) => {
    const [ida, junk, other] = await enter(arcade, "Ida", "JÜNK 1", "j u n k 2");
    const { code } = (await junk.call("POST", "/groups", { name: "Junk 100%" })).body;
    const find = async (kind, search) =>
      (await host.ask("/search", { kind, limit: 9, ...search })).rows;
    const names = async (kind, search) => (await find(kind, search)).map(({ name }) => name);
    const act = async (kind, action, which) =>
      (await host.ask("/act", { kind, action, ...which })).count;

    assert.deepEqual(await names("players"), ["j u n k 2", "JÜNK 1", "Ida"]);
    assert.deepEqual(await names("runs", { text: "junk" }), ["j u n k 2", "JÜNK 1"]);
    assert.deepEqual(await names("runs", { text: `http://a.test/run/${ida.run}` }), ["Ida"]);
    assert.deepEqual(await names("groups", { text: code }), ["Junk 100%"]);
    assert.deepEqual(await names("players", { text: "%" }), []);

    assert.equal(await act("players", "hide", { text: "junk" }), 2);
    assert.deepEqual(await arcade.names(), ["Ida"]);
    assert.equal((await find("players", { hidden: true })).length, 2);
    const [newest, second] = await find("players");
    assert.equal(await act("players", "restore", { from: second.at, to: newest.at }), 1);
    assert.deepEqual(await arcade.names(), ["Ida", "JÜNK 1"]);

    await act("players", "rename", { ids: [junk.id], name: "Kind" });
    assert.equal((await junk.call("PATCH", "/me", { name: "Rude" })).body.name, "Kind");
    await act("players", "unlock", { ids: [junk.id] });
    assert.equal((await junk.call("PATCH", "/me", { name: "Jo" })).body.name, "Jo");

    await act("groups", "rename", { text: "junk", name: "Us" });
    assert.equal((await arcade.read(`/groups/${code}`)).name, "Us");
    await act("groups", "delete", { text: "us" });
    assert.equal((await arcade.call("GET", `/groups/${code}`)).status, 404);
    await act("runs", "delete", { ids: [ida.run] });
    assert.equal(await act("players", "delete", { ids: [other.id, "gone"] }), 1);
    assert.equal((await other.send(play(9))).status, 410);
    assert.deepEqual(await arcade.names(), ["Jo"]);
    await eventually(() => assert.match(arcade.file(), /^Jo\t\d+\n$/));

    for (const which of [{}, { text: " " }]) {
      const everyone = { kind: "players", action: "delete", ...which };
      assertProblem(await host.call("/act", everyone), 400, /Say which/);
    }
  },
);

testHost("nicknames stand in for all typed names, which come back", async (arcade, host) => {
  const [ida] = await enter(arcade, "Ida", "Jo");
  await host.ask("/rules", { nicknames: true });
  await arcade.player("Al").send(play(9));
  await ida.call("PATCH", "/me", { name: "Ida B" });
  const shown = await arcade.names();
  assert.equal(shown.length, 3);
  for (const name of shown) assert.match(name, /^[A-Z][a-z]{3,} [A-Z][a-z]{3,}$/);
  const { rows } = await host.ask("/search", { kind: "players", text: "ida", limit: 9 });
  assert.partialDeepStrictEqual(rows, [{ name: shown[0], typed: "Ida B" }]);
  await host.ask("/rules", { nicknames: false });
  assert.deepEqual(await arcade.names(), ["Ida B", "Jo", "Al"]);
});

testHost(
  "by invitation, a newcomer needs the newest link and others none",
  async (arcade, host) => {
    const [ida] = await enter(arcade, "Ida");
    const old = (await host.ask("/rules", { invitation: true })).invitation;
    const { invitation } = await host.ask("/rules", { invitation: true });
    const invited = (code) => arcade.player("Jo", { "swerve-invitation": code });
    for (const player of [arcade.player("Jo"), invited(old)]) {
      const answer = await player.send(play(7));
      assertProblem(answer, 403, /invitation/);
      assert.equal(answer.body.code, "invitation-needed");
      assert.equal((await player.call("POST", "/groups", { name: "Us" })).status, 403);
    }
    assert.equal((await invited(invitation).send(play(7))).status, 201);
    assert.equal((await ida.send(play(8))).status, 201);
    await host.ask("/rules", { invitation: false });
    assert.equal((await arcade.player("Al").send(play(9))).status, 201);
  },
);

testHost("the figures are right, and a downloaded backup is whole", async (arcade, host) => {
  const [ida] = await enter(arcade, "Ida", "Jo", "Al");
  await ida.send(play(9));
  await arcade.store.write((sql) => sql("update runs set at = 5 where number <= 2"));
  const figures = { players: 3, playersToday: 2, runsToday: 2, lastBackup: null };
  assert.partialDeepStrictEqual(await host.ask("/overview"), figures);

  const path = `${arcade.where.dataDir}/copy.db`;
  Deno.writeFileSync(path, await (await host.download()).bytes());
  const copy = await openStoreFile(path);
  assert.deepEqual({ ...await copy.read(census).finally(copy.close) }, { players: 3, runs: 4 });
  assert.ok(Date.now() - (await host.ask("/overview")).lastBackup < 60_000);
});

testOnSqlite(
  "deleting more players than a page holds takes all, and gives their space back",
  async ({ dataDir }) => {
    await using arcade = await openArcade({ dataDir });
    const { store } = arcade;
    await store.write(async (sql) => {
      for (let n = 0; n < 900; n++) await ensurePlayer(sql, `key ${n}`, `Junk ${n}`);
    });
    await enter(arcade, "Junk with a long run", "Ida");
    const long = randomBytes(500_000).toString("hex");
    await store.write((sql) => sql("update runs set replay = ? where number = 1", long));
    await store.scrub();
    const size = () => Deno.statSync(`${dataDir}/swerve.db`).size;
    const before = size();
    assert.equal(
      (await act(store, { kind: "players", action: "delete", text: "junk" })).count,
      901,
    );
    assert.deepEqual({ ...await store.read(census) }, { players: 1, runs: 1 });
    assert.ok(before - size() > long.length, `${before} bytes became ${size()}`);
  },
);
