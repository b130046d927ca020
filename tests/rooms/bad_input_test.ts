import assert from "node:assert/strict";
import * as fc from "fast-check";
import { encodeReplay } from "../../src/engine/replay.ts";
import { replayOf } from "../../src/engine/run.ts";
import { encodeTrack } from "../../src/engine/track.ts";
import { readRoomCode } from "../../src/protocol/room.ts";
import { Refusal } from "../../src/server/failures.ts";
import { readMessage } from "../../src/server/rooms/conversation.ts";
import { createEntrance, GUESSES, noRoom } from "../../src/server/rooms/entrance.ts";
import { createWorld, provedScore, SNAKE, SNAKE_DUEL } from "./world.ts";

const FUZZ_RUNS = Number(Deno.env.get("ROOM_RUNS") ?? 25) * 60;

/** A round in which Ann plays well, and Mal has a seat. */
async function withMal(round = { ...SNAKE, seconds: 12 }) {
  const world = createWorld([round]);
  const ann = await world.join("ann", { style: "good" });
  await world.join("mal");
  await world.pass(100);
  await world.start();
  return { world, ann, seed: ann.state.view.round.setup.seed };
}

function goodMessages(seed) {
  return [
    { type: "hello", version: 1, secret: "a".repeat(32), big: false },
    { type: "ping", sent: 1 },
    { type: "join", id: 1, name: "Mal", invitation: "x" },
    { type: "skip", id: 1, index: 0 },
    { type: "configure", id: 1, closed: true },
    { type: "remove", id: 1, player: "ann" },
    { type: "inputs", seed, from: 0, track: "CBK", last: true },
    { type: "follow", seed, seats: [[0, 0], [1, 5]] },
    { type: "duel", seed, message: { kind: "press", step: 3, input: 1, hold: false } },
    { type: "duel", seed, message: { kind: "ping", at: 3 } },
  ];
}

/** Good messages with a field replaced or a stretch of text changed, and plain rubbish. */
function damaged(seed) {
  const good = fc.constantFrom(...goodMessages(seed));
  const value = fc.oneof(
    fc.jsonValue(),
    fc.nat(8000),
    fc.stringMatching(/^[\w-]{0,12}$/),
    fc.array(fc.tuple(fc.nat(60), fc.nat(8000))),
    fc.constantFrom(-1, 0.5, 2 ** 53, "__proto__", { toString: 1 }, { constructor: null }),
  );
  return fc.oneof(
    fc.tuple(good, fc.nat(), value).map(([message, at, replacement]) => {
      const keys = Object.keys(message);
      return JSON.stringify({ ...message, [keys[at % keys.length]]: replacement });
    }),
    fc.tuple(good, fc.nat(80), fc.nat(3), fc.string()).map(([message, at, cut, text]) =>
      JSON.stringify(message).slice(0, at) + text + JSON.stringify(message).slice(at + cut)
    ),
    fc.json(),
    fc.constant("[".repeat(16_000) + "]".repeat(16_000)),
  );
}

Deno.test("the reader gives a message or a short refusal, whatever the text", async () => {
  for (const message of goodMessages(1)) {
    assert.deepEqual(readMessage(JSON.stringify(message)), message);
  }
  await fc.assert(
    fc.property(damaged(1), (text) => {
      try {
        const message = readMessage(text);
        assert.deepEqual(readMessage(JSON.stringify(message)).type, message.type);
      } catch (error) {
        assert.ok(error instanceof Refusal && error.message.length < 300, error);
      }
    }),
    { seed: 16, numRuns: FUZZ_RUNS },
  );
});

Deno.test("a player's damaged messages change nothing for the rest", async () => {
  const { world, ann, seed } = await withMal();
  const texts = await fc.sample(damaged(seed), { seed: 16, numRuns: 150 });
  let mal;
  for (const text of texts) {
    if (mal?.closed !== false) mal = await world.raw("mal");
    mal.send(text);
    await world.pass(40);
    assert.ok(!mal.errors().includes("fault"), text);
  }
  await world.until(() => world.phase() === "podium");
  assert.equal(world.result("ann").replay, encodeReplay(replayOf(ann.driver.run)));
  assert.equal(world.result("mal").score, provedScore(world.result("mal")));
  assert.equal(ann.state.view.closed, false);
});

Deno.test("each kind of bad message has its error, and the worse ones close", async () => {
  const { world, seed } = await withMal({ ...SNAKE, seconds: 60 });
  const inputs = (track, more) => ({ type: "inputs", seed, from: 0, track, ...more });
  const cases = [
    ["mal", ["{"], "bad-message", true],
    ["mal", [{ type: "dance" }], "bad-message", true],
    ["mal", [{ type: "hello", version: 1 }], "bad-message", true],
    [undefined, [{ type: "start", id: 1 }], "bad-message", true],
    [undefined, [{ type: "hello", version: 2 }], "wrong-version", true],
    ["mal", [inputs("!")], "bad-message", true],
    ["mal", [inputs(encodeTrack([500, 1]))], "bad-message", true],
    ["mal", Array(700).fill({ type: "ping", sent: 0 }), "limit", true],
    ["mal", [inputs(encodeTrack([1, 1200]))], "future-dated", false],
    ["mal", [inputs("C", { seed: 1 })], "out-of-turn", false],
    ["watcher", [inputs("C")], "out-of-turn", false],
    ["mal", [{ type: "follow", seed, seats: [[7, 0]] }], "out-of-turn", false],
    ["mal", [{ type: "duel", seed, message: { kind: "sync" } }], "out-of-turn", false],
  ];
  for (const [name, messages, code, closes] of cases) {
    const raw = await world.raw(name);
    messages.forEach(raw.send);
    await world.pass(100);
    assert.deepEqual([raw.errors(), raw.closed], [[code], closes], JSON.stringify(messages[0]));
  }
  const silent = await world.raw("watcher");
  assert.ok(await world.until(() => silent.closed) <= 16_100);
});

Deno.test("someone who watches a duel cannot steer in it", async () => {
  const { world, seed } = await withMal(SNAKE_DUEL);
  const raw = await world.raw("watcher");
  raw.send({ type: "duel", seed, message: { kind: "press", step: 9, input: 1, hold: false } });
  await world.pass(100);
  assert.deepEqual(raw.errors(), ["out-of-turn"]);
});

Deno.test("a code is read as people type and paste it", () => {
  const forms = [
    "cdf-347",
    " CDF 347\n",
    "ＣＤＦ３４７",
    "\u200eCDF347.",
    "Come! https://a.example/room/cdf347?view=big",
  ];
  for (const text of forms) assert.equal(readRoomCode(text), "CDF347");
  for (const text of ["", "CDF34", "CDF3477", "CDF340"]) {
    assert.equal(readRoomCode(text), undefined);
  }
});

Deno.test("an address's guesses run out, but not for a code that it knows", async () => {
  const { enter } = createEntrance(() => 0);
  const find = (code) => code.startsWith("CDF") ? Promise.resolve(code) : Promise.reject(noRoom());
  for (let n = 0; n < 2 * GUESSES.atOnce; n++) await enter("school", "CDF347", find);
  const guesses = Array.from({ length: GUESSES.atOnce + 5 }, () => enter("school", "XXXXXX", find));
  const statuses = (await Promise.allSettled(guesses)).map(({ reason }) => reason.status);
  assert.equal(statuses.filter((status) => status === 429).length, 5);
  await assert.rejects(enter("school", "CDF999", find), { status: 429 });
  assert.equal(await enter("school", "cdf347", find), "CDF347");
  assert.equal(await enter("home", "CDF999", find), "CDF999");
});

Deno.test("a room that is full of watchers lets in its members, its maker's big screen and newcomers", async () => {
  const world = createWorld([SNAKE]);
  (await world.join("ann")).close();
  for (let watchers = 0; watchers < 100; watchers++) await world.visit(undefined);
  assert.equal((await world.visit(undefined)).state.error.code, "too-many-connections");
  assert.equal((await world.visit("ann")).state.connection, "open");
  assert.equal((await world.visit("maker", { big: true })).state.connection, "open");
  const [bob, idler] = [await world.join("bob"), await world.visit("idler")];
  await world.start();
  assert.deepEqual([bob.state.seat, idler.state.view.phase], [1, "lobby"]);
});

Deno.test("guests who join and leave in a loop send the others little", async () => {
  const world = createWorld([SNAKE]);
  const ann = await world.join("ann");
  for (let n = 0; n < 40; n++) await world.join(`pupil${n}`);
  const before = ann.network.bytes;
  for (let second = 0; second < 10; second++) {
    const mal = await world.raw("mal");
    for (let id = 0; id < 25; id++) {
      mal.send({ type: id % 2 ? "leave" : "join", id });
      await world.pass(40);
    }
  }
  const perSecond = (ann.network.bytes - before) / 10;
  assert.ok(perSecond < 7000, `${perSecond} bytes a second`);
});
