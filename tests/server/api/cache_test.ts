import assert from "node:assert/strict";
import * as fc from "fast-check";
import { DAY_MS, dayOf } from "../../../src/protocol/periods.ts";
import { prepare } from "../../../src/server/api/answering.ts";
import { answerCache } from "../../../src/server/api/cache.ts";
import { NO_CHANGES } from "../../../src/server/store/changes.ts";
import { openStore } from "../../../src/server/store/store.ts";
import { openArcade } from "../arcade.ts";
import { eventually } from "../client.ts";
import { testOnSqlite, testStore } from "../databases.ts";
import { play } from "../replays.ts";

const BOARD = "/boards/dodge-em/classic";
const yesterday = dayOf(Date.now() - DAY_MS);

testOnSqlite("after any change, a kept answer is what a new one would be", async (where) => {
  await using api = await openArcade(where);
  const players = ["Ann", "Bob", "Cy"].map((name) => api.player(name));
  const [maker] = players;
  const { id } = (await maker.send(play(0))).body;
  const { code } = (await maker.call("POST", "/groups", { name: "Us" })).body;
  const scopes = ["", "period=day", `daily=${yesterday}`, "seed=1", `around=${await maker.id()}`];
  const paths = [
    ...scopes.flatMap((scope) => [`${BOARD}?${scope}`, `${BOARD}?${scope}&group=${code}`]),
    `${BOARD}?group=${code}&older=true`,
    `/groups/${code}?`,
    `/runs/${id}?`,
    "/highscores/dodge-em/classic?",
  ];
  const send = (who, { replay }, age) => who.call("POST", "/runs", { replay, age });
  const changes = [
    (who, n) => send(who, play(n + 2, { skill: n * 30 })),
    (who, n) => send(who, play(n + 2, { skill: n * 30 }), 3600),
    (who, n) => send(who, play(n + 2)),
    (who, n) => send(who, play(1, { skill: n * 30, origin: "race" })),
    (who, n) => send(who, play(0, { skill: n * 30, origin: yesterday })),
    (who, n) => who.call("PATCH", "/me", { name: `Name ${n}` }),
    (who, n) => who.call("PATCH", "/me", { listed: n % 3 > 0 }),
    (who) => who.call("POST", `/groups/${code}/members`),
    async (who) => who.call("DELETE", `/groups/${code}/members/${await who.id()}`),
    (_, n) =>
      maker.call("PATCH", `/groups/${code}`, { fromNow: n % 3 > 0, nicknames: n % 4 === 0 }),
  ];
  for (const who of players) await changes[7](who);
  const steps = await fc.sample(
    fc.tuple(fc.constantFrom(...changes), fc.constantFrom(...players)),
    {
      seed: 3,
      numRuns: 100,
    },
  );
  for (const [n, [change, who]] of steps.entries()) {
    assert.notEqual((await change(who, n)).status, 429);
    for (const path of paths) {
      assert.deepEqual(await api.read(path), await api.read(`${path}&new=${n}`), `${n}: ${path}`);
    }
  }
});

testOnSqlite("a run that is nobody's best leaves every board in the cache", async (where) => {
  await using api = await openArcade(where);
  const ann = api.player("Ann");
  await ann.send(play(1, { skill: 1500 }));
  const { code } = (await ann.call("POST", "/groups", { name: "Us" })).body;
  await ann.call("POST", `/groups/${code}/members`);
  const paths = [BOARD, `${BOARD}?group=${code}`, "/boards/snake/single"];
  const names = () =>
    Promise.all(paths.map(async (path) => (await api.read(path)).entries[0]?.name));
  await names();
  // Nobody hears of this, so the old name shows for just as long as an answer is kept.
  await api.store.write((sql) => sql("update players set name = 'Anna'"), NO_CHANGES);
  await ann.send(play(2));
  assert.deepEqual(await names(), ["Ann", "Ann", undefined]);
  await ann.send(play(3, { skill: 4000 }));
  assert.deepEqual(await names(), ["Anna", "Anna", undefined]);
});

testOnSqlite("a move on a board drops the pages that it alters, and no others", async (where) => {
  await using api = await openArcade(where);
  const players = Array.from({ length: 9 }, (_, n) => api.player(`Player ${n}`));
  const { code } = (await players[0].call("POST", "/groups", { name: "Us" })).body;
  for (const who of players) await who.call("POST", `/groups/${code}/members`);
  const paths = [`${BOARD}?limit=2`];
  for (const [n, who] of players.entries()) {
    paths.push(`${BOARD}?limit=${1 + n % 4}&around=${await who.id()}`);
  }
  paths.push(...paths.map((path) => `${path}&group=${code}`));
  let reads = 0;
  const { read } = api.store;
  api.store.read = (work) => (reads++, read(work));

  let [unaltered, spared] = [0, 0];
  const shown = new Map();
  const moves = fc.tuple(fc.constantFrom(...players), fc.nat(400));
  for (const [n, [who, luck]] of (await fc.sample(moves, { seed: 5, numRuns: 40 })).entries()) {
    await who.send(play(n, { skill: n * 25 + luck }));
    for (const path of paths) {
      const before = reads;
      const page = await api.read(path);
      if (reads === before) spared++;
      if (shown.get(path) === JSON.stringify(page)) unaltered++;
      shown.set(path, JSON.stringify(page));
      assert.deepEqual(page, await api.read(`${path}&new=${n}`), `${n}: ${path}`);
      if (n === 15 && page.next && paths.length < 26) paths.push(`${path}&cursor=${page.next}`);
    }
  }
  assert.ok(spared > unaltered / 2, `${spared} of ${unaltered} unaltered pages were kept.`);
});

testStore("those who ask together share one new answer, but not a refusal", async (store) => {
  const cache = answerCache(store);
  let made = 0;
  async function make() {
    await store.read(async () => {});
    return { answer: prepare(++made), shows: ["a"] };
  }
  await Promise.all([1, 2, 3].map(() => cache.get("a", make)));
  assert.equal(made, 1);
  const refused = cache.get("b", () => Promise.reject(new Error("Too many")));
  await Promise.all([assert.rejects(refused), cache.get("b", make)]);
  assert.equal(made, 2);
});

testStore("another process's commit drops only what it changed", async (store, where) => {
  const cache = answerCache(store);
  const made = { a: 0, b: 0 };
  const get = (topic) =>
    cache.get(topic, () => Promise.resolve({ answer: prepare(++made[topic]), shows: [topic] }));
  async function assertMade(expected) {
    await Promise.all([get("a"), get("b")]);
    assert.deepEqual(made, expected);
  }
  await assertMade({ a: 1, b: 1 });
  const other = await openStore(where);
  await other.write(async () => {}, () => ["a"]);
  await eventually(() => assertMade({ a: 2, b: 1 }));
  // As if more commits had gone by than the log holds.
  await other.write((sql) => sql("update state set version = version + 1000"), NO_CHANGES);
  await eventually(() => assertMade({ a: 3, b: 2 }));
  await other.close();
});

testStore("an answer that a commit overtook is not kept", async (store) => {
  const cache = answerCache(store);
  let made = 0;
  async function make() {
    if (++made === 1) await store.write(async () => {}, () => ["a"]);
    return { answer: prepare(made), shows: ["a"] };
  }
  for (let n = 0; n < 3; n++) await cache.get("a", make);
  assert.equal(made, 2);
});
