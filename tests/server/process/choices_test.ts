import assert from "node:assert/strict";
import { join } from "node:path";
import { backUp } from "../../../src/server/store/copy.ts";
import { act, changeRules } from "../../../src/server/store/host.ts";
import { readRules } from "../../../src/server/store/host_rules.ts";
import { findFirst } from "../../../src/server/store/host_search.ts";
import { restore } from "../../../src/server/store/restore.ts";
import { openStore } from "../../../src/server/store/store.ts";
import { succeeds } from "../../cli/swerve.ts";
import { openArcade } from "../arcade.ts";
import { assertProblem, eventually } from "../client.ts";
import { testOnBoth, testOnSqlite } from "../databases.ts";
import { play } from "../replays.ts";
import { runServer } from "../server_process.ts";

let seed = 0;

/** A player for each name, with one run, and a way to send that again. */
async function enter(server, names) {
  const players = {};
  for (const name of names.split(" ")) {
    const [player, replay] = [server.player(name), play(++seed)];
    const resend = () => player.send(replay);
    players[name] = { ...player, resend, run: (await resend()).body.id, id: await player.id() };
  }
  return players;
}

const shown = async (server) => (await server.names("limit=100")).sort().join(" ");

testOnBoth("what people chose since a backup holds through a restore", async (where) => {
  await using stack = new AsyncDisposableStack();
  const server = stack.use(await runServer(where));
  const store = stack.adopt(await openStore(where), (store) => store.close());
  const host = (action, kind, id, name) => act(store, { action, kind, ids: [id], name });
  const { Gone, Shy, Old, Rude, Junk, Cheat, Oops, Slip, Maker, Pest, Sorry } = await enter(
    server,
    "Gone Shy Old Rude Junk Cheat Oops Slip Maker Pest Sorry",
  );
  const make = async (maker, name) => (await maker.call("POST", "/groups", { name })).body.code;
  const [club, ended, oops] = [
    await make(Maker, "Club"),
    await make(Maker, "Ended"),
    await make(Oops, "Theirs"),
  ];
  for (const player of [Pest, Oops]) await player.call("POST", `/groups/${club}/members`);
  await host("hide", "runs", Sorry.run);
  const backup = join(where.dataDir, "backup.db");
  await backUp(store, backup);

  const { Late, Quiet, Fake } = await enter(server, "Late Quiet Fake");
  await Gone.call("DELETE", "/me");
  for (const player of [Shy, Quiet]) await player.call("PATCH", "/me", { listed: false });
  await Old.call("PATCH", "/me", { name: "New" });
  await Maker.call("DELETE", `/groups/${ended}`);
  await Maker.call("DELETE", `/groups/${club}/members/${Pest.id}`);
  const { code } =
    (await Maker.call("PATCH", `/groups/${club}`, { newLink: true, closed: true })).body;
  await host("rename", "players", Rude.id, "Kind");
  await host("hide", "players", Junk.id);
  for (const { run } of [Cheat, Fake]) await host("hide", "runs", run);
  await host("restore", "runs", Sorry.run);
  await host("delete", "players", Oops.id);
  await host("delete", "runs", Slip.run);
  assertProblem(await Slip.resend(), 409, /deleted/);
  const rules = await changeRules(store, { invitation: true });
  const rounds = [{ game: "snake", mode: "single" }];
  const room = (await Maker.call("POST", "/rooms", { rounds })).body.code;

  await succeeds(["restore", backup], where);
  await eventually(async () =>
    assert.equal(await shown(server), "Kind Maker New Oops Pest Slip Sorry")
  );
  assert.ok((await Late.call("GET", "/me")).body.restored);
  for (const player of [Late, Quiet, Fake, Junk, Cheat, Oops]) {
    assert.ok((await player.resend()).status < 300);
  }
  assert.equal(await shown(server), "Kind Late Maker New Oops Pest Slip Sorry");
  assertProblem(await Gone.resend(), 410, /deleted/);
  assert.equal((await Rude.call("PATCH", "/me", { name: "Rude" })).body.name, "Kind");
  assert.deepEqual(await store.read(readRules), rules);

  for (const dead of [club, ended]) {
    assertProblem(await server.call("GET", `/groups/${dead}`), 404, /group/);
  }
  const { closed, members } = await server.read(`/groups/${code}`);
  assert.deepEqual([closed, members.map(({ name }) => name)], [true, ["Oops"]]);
  assertProblem(await Pest.call("POST", `/groups/${code}/members`), 403, /removed/);
  assert.equal((await server.read(`/groups/${oops}`)).name, "Theirs");
  await server.read(`/rooms/${room}`);
});

testOnBoth("a player whom the host deleted comes back under today's rules", async (where) => {
  await using api = await openArcade(where);
  const { Ann, Bob, Shy } = await enter(api, "Ann Bob Shy");
  const backup = join(where.dataDir, "backup.db");
  await backUp(api.store, backup);
  const tablet = api.player();
  await tablet.call("POST", "/transfers/claim", (await Ann.call("POST", "/transfers")).body);
  await Shy.call("PATCH", "/me", { listed: false });
  await act(api.store, { action: "delete", kind: "players", ids: [Ann.id, Bob.id, Shy.id] });
  await Bob.call("DELETE", "/me");
  await changeRules(api.store, { nicknames: true });

  await restore(api.store, backup, where.dataDir);
  const me = (await tablet.call("GET", "/me")).body;
  assert.deepEqual([me.player, me.named], [Ann.id, false]);
  assert.equal(await shown(api), me.name);
  assert.equal((await Shy.call("GET", "/me")).body.listed, false);
  assertProblem(await Bob.call("GET", "/me"), 410, /deleted/);
});

testOnSqlite(
  "a store begun after a loss hands on deletions, names and privacy",
  async ({ dataDir }) => {
    const backup = join(dataDir, "backup.db");
    await using lost = await openArcade({ dataDir: join(dataDir, "lost") });
    const { Gone, Shy, Old, Junk } = await enter(lost, "Gone Shy Old Junk Same");
    await act(lost.store, { action: "hide", kind: "players", ids: [Junk.id] });
    await backUp(lost.store, backup);

    await using api = await openArcade({ dataDir });
    await api.call("DELETE", "/me", Gone);
    await api.call("PATCH", "/me", { secret: Shy.secret, body: { name: "Shy", listed: false } });
    await api.call("PATCH", "/me", { secret: Old.secret, body: { name: "New" } });
    await api.call("PATCH", "/me", { secret: Junk.secret, body: { name: "Junk" } });
    await restore(api.store, backup, dataDir);
    assert.equal(await shown(api), "New Same");
  },
);

testOnSqlite("a store that is older than the backup overrules none of it", async ({ dataDir }) => {
  const [early, late] = ["early.db", "late.db"].map((name) => join(dataDir, name));
  await using first = await openArcade({ dataDir: join(dataDir, "first") });
  const { Old } = await enter(first, "Old");
  await backUp(first.store, early);
  await enter(first, "Bob Cy Dee");
  await Old.call("PATCH", "/me", { name: "New" });
  await Old.call("POST", "/groups", { name: "Club" });
  await backUp(first.store, late);

  await using api = await openArcade({ dataDir });
  for (const backup of [early, late]) await restore(api.store, backup, dataDir);
  assert.equal(await shown(api), "Bob Cy Dee New");
  assert.equal((await findFirst(api.store, { kind: "groups" }, 9)).total, 1);
});
