import assert from "node:assert/strict";
import * as v from "valibot";
import { Export, Me, Progress, Recovery, Transfer } from "../../../src/protocol/answers.ts";
import { DAY_MS, dayOf } from "../../../src/protocol/periods.ts";
import { TABLES } from "../../../src/server/store/schema.ts";
import { testApi } from "../arcade.ts";
import { assertProblem } from "../client.ts";
import { play } from "../replays.ts";

const [poor, fair, good] = [0, 1500, 4000].map((skill, seed) => play(seed, { skill }));

testApi("a new secret is nobody until it writes, and a rename shows everywhere", async (api) => {
  const ann = api.player();
  assertProblem(await ann.call("GET", "/me"), 404, /No player/);
  const me = v.parse(Me, (await ann.call("PATCH", "/me", { name: " Ann " })).body);
  assert.deepEqual(me, { player: me.player, name: "Ann", named: true, listed: true, groups: [] });
  await ann.send(fair);
  assert.deepEqual(await api.names(), ["Ann"]);
  await ann.call("PATCH", "/me", { name: "Anna" });
  assert.deepEqual(await api.names(), ["Anna"]);
  assert.equal(api.file(), `Anna\t${fair.score}\n`);
});

testApi("a player can leave the public boards and come back, and stays in groups", async (api) => {
  const [ann, bob] = [api.player("Ann"), api.player("Bob")];
  await ann.send(fair);
  await bob.send(poor);
  const { code } = (await ann.call("POST", "/groups", { name: "Us" })).body;
  await ann.call("POST", `/groups/${code}/members`);

  await ann.call("PATCH", "/me", { listed: false });
  assert.equal((await ann.send(good)).body.rank, null);
  assert.deepEqual([await api.names(), await api.names("seed=1")], [["Bob"], []]);
  assert.equal(api.file(), `Bob\t${poor.score}\n`);
  assert.deepEqual(await api.names(`group=${code}`), ["Ann"]);

  await ann.call("PATCH", "/me", { listed: true });
  assert.equal((await api.read("/boards/dodge-em/classic")).entries[0].score, good.score);
  assert.equal(api.file(), `Ann\t${good.score}\nAnn\t${fair.score}\nBob\t${poor.score}\n`);
});

testApi("a transfer code gives one new secret the player, and overwrites nobody", async (api) => {
  const [ann, bob, phone, late] = ["Ann", "Bob"].concat("", "").map((name) => api.player(name));
  await ann.send(poor);
  await bob.send(fair);
  const { code } = v.parse(Transfer, (await ann.call("POST", "/transfers")).body);
  const claim = (who, code) => who.call("POST", "/transfers/claim", { code });

  assertProblem(await claim(phone, "00000-00000"), 404, /wrong/);
  assertProblem(await claim(bob, code), 409, /another player/);
  assert.equal((await claim(phone, code.toLowerCase().replace("-", " "))).body.name, "Ann");
  assert.equal((await claim(phone, code)).status, 200);
  assertProblem(await claim(late, code), 404, /used/);
  assert.equal(await phone.id(), await ann.id());
  assert.equal((await phone.call("POST", "/runs", { replay: poor.replay })).status, 200);
});

testApi("an export holds every run, and a deletion leaves nothing of the player", async (api) => {
  const ann = api.player("Annabel Lee");
  await ann.send(poor);
  const { id } = (await ann.send(fair)).body;
  const { code } = (await ann.call("POST", "/groups", { name: "Us" })).body;
  await ann.call("POST", `/groups/${code}/members`);
  await ann.call("POST", "/transfers");
  const exported = v.parse(Export, (await ann.call("GET", "/me/export")).body);
  assert.deepEqual(exported.runs.map(({ replay }) => replay), [poor.replay, fair.replay]);
  assert.deepEqual(exported.groups, [{ code, name: "Us" }]);

  assert.equal((await ann.call("DELETE", "/me")).status, 204);
  assert.equal((await ann.call("DELETE", "/me")).status, 204);
  assert.equal((await api.call("GET", `/runs/${id}`)).status, 404);
  assert.equal(api.file(), "");
  const lasting = ["written", "deleted_secrets", "rules"];
  for (const table of Object.keys(TABLES).filter((name) => !lasting.includes(name))) {
    assert.equal((await api.store.read((sql) => sql(`select * from ${table}`))).length, 0, table);
  }
  for (const { name } of Deno.readDirSync(api.where.dataDir)) {
    const text = Deno.readTextFileSync(`${api.where.dataDir}/${name}`);
    assert.ok(!text.includes("Annabel"), `${name} still holds the name`);
  }
});

testApi("the store holds no secret and no transfer code", async (api) => {
  const ann = api.player();
  const { code } = (await ann.call("POST", "/transfers")).body;
  const kept = JSON.stringify(
    await api.store.read((sql) =>
      sql("select secrets.hash as key, transfers.* from secrets, transfers")
    ),
  );
  assert.match(kept, new RegExp(await ann.id()));
  assert.doesNotMatch(kept, new RegExp(`${ann.secret}|${code.replace("-", "-?")}`, "i"));
});

testApi("a deleted player's other device publishes nothing, but a stranger's may", async (api) => {
  const [ann, phone] = [api.player("Ann"), api.player("Ann")];
  await phone.call("POST", "/transfers/claim", (await ann.call("POST", "/transfers")).body);
  await ann.call("DELETE", "/me");
  const answers = [
    await phone.send(fair),
    await phone.call("GET", "/me"),
    await phone.call("PATCH", "/me", { name: "Ann" }),
    await phone.call("POST", "/groups", { name: "Us" }),
  ];
  for (const { status, body } of answers) assert.deepEqual([status, body.code], [410, "deleted"]);
  assert.deepEqual(await api.names(), []);
  assert.equal((await api.player("Bob").send(fair)).status, 201);
});

testApi("a recovery code opens the player again and again, until it is replaced", async (api) => {
  const ann = api.player("Ann");
  await ann.send(poor);
  const claim = ({ code }) => api.player().call("POST", "/transfers/claim", { code });
  const first = v.parse(Recovery, (await ann.call("POST", "/me/recovery")).body);
  const transfer = (await ann.call("POST", "/transfers")).body;
  for (const code of [first, { code: ` ${first.code.toUpperCase()}\n` }, transfer]) {
    assert.equal((await claim(code)).body.name, "Ann");
  }
  const second = (await ann.call("POST", "/me/recovery")).body;
  assert.equal((await claim(first)).body.code, "bad-code");
  assert.equal((await claim(second)).status, 200);
  assert.equal((await ann.call("GET", "/me/progress")).body.recovery, second.made);
  await ann.call("DELETE", "/me");
  assert.equal((await claim(second)).status, 404);
});

testApi("another device learns the best run of any origin, and the days played", async (api) => {
  const ann = api.player();
  const [early, late] = [-3, -1].map((days) => dayOf(Date.now() + days * DAY_MS));
  const runs = [
    play(0, { origin: late }),
    play(0, { origin: early, skill: 600 }),
    play(5, { origin: "race", skill: 4000 }),
    fair,
    poor,
  ];
  const ids = [];
  for (const run of runs) ids.push((await ann.send(run)).body.id);
  const { bests, days, dailies } = v.parse(Progress, (await ann.call("GET", "/me/progress")).body);
  assert.deepEqual(bests.map(({ best, fresh }) => [best.id, fresh.id]), [[ids[2], ids[3]]]);
  assert.deepEqual(days, [early, late]);
  assert.deepEqual(dailies.map(({ id }) => id), [ids[1], ids[0]]);
  assert.equal((await ann.call("GET", "/me")).body.named, false);
});

testApi("a deletion that overtakes a player's first run ends that too", async (api) => {
  const ann = api.player("Ann");
  assert.equal((await ann.call("DELETE", "/me")).status, 204);
  assertProblem(await ann.send(poor), 410, /deleted/);
});
