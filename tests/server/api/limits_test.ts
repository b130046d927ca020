import assert from "node:assert/strict";
import { MAX_TICKS } from "../../../src/engine/rules.ts";
import { encodeTrack } from "../../../src/engine/track.ts";
import { MAX_BODY_BYTES } from "../../../src/server/api/reading.ts";
import { RUN_ROW_BYTES } from "../../../src/server/checker/checker.ts";
import { ALLOWANCES, limit, networkOf, ORDINARY_RUN } from "../../../src/server/http/limits.ts";
import { builtClient } from "../../browser/host.ts";
import { openArcade } from "../arcade.ts";
import { assertProblem } from "../client.ts";
import { testOnSqlite } from "../databases.ts";
import { circling, play } from "../replays.ts";

/** It claims two hours, but its game ends within seconds. */
const FALSE_CLAIM = { replay: `1.snake.single.1.1.fresh.${encodeTrack([1, MAX_TICKS])}` };
/** It is refused, but only after playing for longer than an ordinary run. */
const UNFINISHED = circling(1, ORDINARY_RUN.ticks + 1);
const forRuns = (allowance, runs) => ({ ...allowance, atOnce: runs * UNFINISHED.ticks });

/** Runs the test with the real allowances, on a clock that only the test moves. */
function testLimits(name, test, changes = {}) {
  testOnSqlite(name, async (where) => {
    const clock = { ms: 0 };
    const limits = Object.entries({ ...ALLOWANCES, ...changes })
      .map(([kind, allowance]) => [kind, limit(allowance, () => clock.ms)]);
    await using api = await openArcade(where, Object.fromEntries(limits));
    await test(api, clock);
  });
}

const times = (length, work) => Promise.all(Array.from({ length }, (_, n) => work(n)));
const count = (answers, status) => answers.filter((answer) => answer.status === status).length;

testLimits("a player may send 60 whole games at once", async (api) => {
  const ann = api.player("Ann");
  assert.equal(count(await times(60, (n) => ann.send(play(n, { skill: Infinity }))), 201), 60);
});

testLimits(
  "a player who floods is told how long to wait, and nobody else is",
  async (api, clock) => {
    const ann = api.player("Ann");
    const answers = await times(130, () => ann.call("PATCH", "/me", {}));
    assert.deepEqual([count(answers, 200), count(answers, 429)], [120, 10]);
    assertProblem(answers.at(-1), 429, /this player/);
    assert.equal((await api.player("Bob").send(play(1))).status, 201);
    clock.ms += answers.at(-1).headers.get("retry-after") * 1000;
    assert.equal((await ann.send(play(2))).status, 201);
  },
);

testLimits(
  "a replay is charged for the time that it plays, valid or not, and shuts nobody else out",
  async (api) => {
    const ann = api.player("Ann");
    const pile = times(40, () => ann.send(UNFINISHED));
    assert.equal((await api.player("Bob").send(play(1))).status, 201);
    const answers = await pile;
    assert.deepEqual([count(answers, 422), count(answers, 429)], [12, 28]);
    assertProblem(answers.at(-1), 429, /hours of play from this player/);
  },
  { playerTicks: forRuns(ALLOWANCES.playerTicks, 12) },
);

testLimits("new secrets do not escape the limit of their address", async (api) => {
  const from = (address) => api.player("Ann", { "x-forwarded-for": address });
  const answers = await times(15, (n) => from(`2001:db8::${n}`).send(UNFINISHED));
  assert.equal(count(answers, 429), 10);
  assertProblem(answers.at(-1), 429, /this address/);
  assert.equal((await from("192.0.2.1").send(play(1))).status, 201);
  assert.equal((await from("2001:db8::1").send(play(2))).status, 201);
}, { addressLongTicks: forRuns(ALLOWANCES.addressLongTicks, 5) });

testLimits("replays that only claim hours use up nothing of their address's", async (api) => {
  assert.equal(count(await times(300, () => api.player().send(FALSE_CLAIM)), 422), 300);
  assert.equal((await api.player().send(play(1))).status, 201);
  assertProblem(await api.player().send(UNFINISHED), 422, /unfinished/);
});

testLimits(
  "two hours of circling are kept small, and long runs fill only their own share",
  async (api) => {
    const long = circling(1, MAX_TICKS);
    const ann = api.player("Ann");
    const { id } = (await ann.send(long)).body;
    const [{ size }] = await api.store.read((sql) =>
      sql("select length(replay) as size from runs")
    );
    assert.ok(size < long.replay.length / 50, `${size} of ${long.replay.length}`);
    assert.equal((await api.read(`/runs/${id}`)).replay, long.replay);
    assert.equal((await ann.call("GET", "/me/export")).body.runs[0].replay, long.replay);

    assertProblem(await api.player().send(UNFINISHED), 429, /long runs to keep/);
    assert.equal((await api.player().send(play(1))).status, 201);
  },
  { addressLongBytes: { ...ALLOWANCES.addressLongBytes, atOnce: RUN_ROW_BYTES } },
);

testLimits("a player, and then an address, may fill only so much of the store", async (api) => {
  const ann = api.player("Ann");
  assert.equal(count(await times(3, (n) => ann.send(play(n))), 201), 2);
  assertProblem(await ann.send(play(3)), 429, /to keep from this player/);
  assert.equal((await api.player().send(play(4))).status, 201);
  assertProblem(await api.player().send(play(5)), 429, /to keep from this address/);
}, {
  playerBytes: { ...ALLOWANCES.playerBytes, atOnce: 2 * RUN_ROW_BYTES },
  addressBytes: { ...ALLOWANCES.addressBytes, atOnce: 3 * RUN_ROW_BYTES },
});

Deno.test("thirty players at one address can play and poll all day", () => {
  let ms = 0;
  const limits = Object.fromEntries(
    Object.entries(ALLOWANCES).map(([kind, allowance]) => [kind, limit(allowance, () => ms)]),
  );
  // Each ends a game every 3 s, and asks for four boards a second that are never in the cache.
  assert.doesNotThrow(() => {
    for (; ms < 8 * 60 * 60 * 1000; ms += 3000) {
      for (let player = 0; player < 30; player++) {
        limits.playerRequests.admit(`${player}`, 2);
        limits.playerTicks.admit(`${player}`, 180);
        limits.addressWrites.admit("school", 1);
        limits.playerBytes.admit(`${player}`, RUN_ROW_BYTES + 180);
        limits.addressBytes.admit("school", RUN_ROW_BYTES + 180);
        limits.addressReads.admit("school", 12);
      }
    }
  });
});

testLimits("only new answers count as reads, and the server's own never do", async (api) => {
  const read = (query) => api.call("GET", `/boards/snake/single?${query}`);
  for (let n = 0; n < 20; n++) assert.equal((await read("limit=1")).status, 200);
  assert.equal((await read("limit=2")).status, 200);
  assertProblem(await read("limit=3"), 429, /this address/);
  assert.equal((await api.app.request("/api/v1/boards/snake/single?limit=4")).status, 200);
}, { addressReads: { ...ALLOWANCES.addressReads, atOnce: 2 } });

testLimits("a body is cut off at 1 MiB, even one that never ends", async (api) => {
  const ann = api.player();
  const padded = (bytes) => JSON.stringify({ replay: play(1).replay }).padEnd(bytes);
  assert.equal((await ann.call("POST", "/runs", padded(MAX_BODY_BYTES))).status, 201);
  assertProblem(await ann.call("POST", "/runs", padded(MAX_BODY_BYTES + 1)), 413, /1 MiB/);
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65536)) });
  assertProblem(await ann.call("POST", "/runs", endless), 413, /1 MiB/);
});

testLimits("stalled uploads give way to any that arrives", async (api) => {
  const streams = [];
  const stalled = times(30, () =>
    api.player().call(
      "POST",
      "/runs",
      new ReadableStream({
        start(stream) {
          stream.enqueue(new Uint8Array(MAX_BODY_BYTES));
          streams.push(stream);
        },
      }, { highWaterMark: 0 }),
    ));
  assert.equal((await api.player().send(play(1))).status, 201);
  const large = JSON.stringify({ replay: play(2).replay }).padEnd(MAX_BODY_BYTES);
  assert.equal((await api.player().call("POST", "/runs", large)).status, 201);
  for (const stream of streams) stream.error(new Error("The sender left."));
  const answers = await stalled;
  assert.deepEqual([count(answers, 408), count(answers, 429)], [23, 7]);
  assertProblem(await api.player().call("POST", "/runs", " ".repeat(MAX_BODY_BYTES)), 400, /JSON/);
});

Deno.test("an IPv6 network counts as one address, however it is spelled", () => {
  assert.equal(networkOf("2001:db8::1"), networkOf("2001:0DB8:0:0:aaaa:b:c:d"));
  assert.notEqual(networkOf("2001:db8::1"), networkOf("2001:db8:0:1::1"));
  assert.notEqual(networkOf("192.0.2.1"), networkOf("192.0.2.2"));
});

testLimits("going through all of a player's runs is charged by their number", async (api) => {
  const ann = api.player("Ann");
  const runs = Array.from({ length: 25 }, (_, seed) => play(seed));
  for (const run of runs) await ann.send(run);
  const { body } = await ann.call("GET", "/me/export");
  assert.deepEqual(body.runs.map(({ replay }) => replay), runs.map(({ replay }) => replay));
  assert.equal((await ann.call("PATCH", "/me", { listed: false })).status, 200);
  assertProblem(await ann.call("PATCH", "/me", { listed: true }), 429, /listing/);
  assertProblem(await ann.call("GET", "/me/export"), 429, /exports/);
  assert.equal((await ann.call("PATCH", "/me", { name: "Anna", listed: false })).status, 200);
}, { playerHistory: { ...ALLOWANCES.playerHistory, atOnce: 40 } });

testLimits("a flood of leaderboard pages is refused, while the games still load", async (api) => {
  const get = api.serving(await builtClient());
  const statuses = [];
  for (const path of [...Array(3).fill("/board/snake/single"), "/play/snake/single"]) {
    statuses.push((await get(path)).status);
  }
  assert.deepEqual(statuses, [200, 200, 429, 200]);
}, { addressReads: { ...ALLOWANCES.addressReads, atOnce: 10 } });
