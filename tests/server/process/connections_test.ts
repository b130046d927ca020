import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { normalizeName } from "../../../src/protocol/name.ts";
import { assertProblem, eventually } from "../client.ts";
import { testOnBoth, testOnSqlite } from "../databases.ts";
import { play } from "../replays.ts";
import { runServer } from "../server_process.ts";

const BOARD = "/api/v1/boards/dodge-em/classic";

const request = (line, ...headers) =>
  [`${line} HTTP/1.1`, "Host: swerve.test", ...headers, "", ""].join("\r\n");
const POLL = request(`GET ${BOARD}`);
const HEALTH = request("GET /healthz");

/** One connection, on which the board has been read once. */
async function polling({ origin }) {
  const socket = connect({ host: "127.0.0.1", port: new URL(origin).port, noDelay: true });
  let received = "";
  socket.setEncoding("latin1").on("data", (text) => received += text);

  async function answer() {
    for (;; await once(socket, "data")) {
      const end = received.indexOf("\r\n\r\n");
      if (end < 0) continue;
      const [first, ...lines] = received.slice(0, end).split("\r\n");
      const headers = Object.fromEntries(new Headers(lines.map((line) => line.split(/: (.*)/, 2))));
      const length = Number(headers["content-length"] ?? 0);
      if (received.length < end + 4 + length) continue;
      const body = received.slice(end + 4, end + 4 + length);
      received = received.slice(end + 4 + length);
      return { status: Number(first.split(" ")[1]), headers, body };
    }
  }

  /** Each piece arrives by itself. */
  async function send(...pieces) {
    for (const piece of pieces) {
      socket.write(piece);
      await sleep(5);
    }
  }

  const ask = (...pieces) => send(...pieces).then(answer);
  const first = await ask(POLL);
  return { socket, first, send, answer, ask, [Symbol.dispose]: () => socket.destroy() };
}

testOnBoth("a poll gets 304 until the board changes", async (where) => {
  await using server = await runServer(where);
  await server.player("Zoë 🐍").send(play(1));
  using line = await polling(server);
  assert.equal((await line.ask(POLL)).body, line.first.body);
  const conditional = request(`GET ${BOARD}`, `If-None-Match: W/${line.first.headers.etag}`);
  assert.equal((await line.ask(conditional)).status, 304);
  await server.player("Bob").send(play(2));
  assert.match((await line.ask(conditional)).body, /"Bob"/);
  await eventually(() =>
    assert.deepEqual(server.output().match(/(?<=GET \S+classic )\d+/g), [
      "200",
      "200",
      "304",
      "200",
    ])
  );
});

testOnSqlite("a body of any size arrives whole, in any pieces", async (where) => {
  await using server = await runServer(where);
  using line = await polling(server);
  for (const [seed, kB] of [1, 5, 20, 33, 40, 66, 90, 125, 300, 1000].entries()) {
    for (const cuts of [[], [200], [4096, 8192], [kB * 1000]]) {
      const body = JSON.stringify({ padding: " ".repeat(kB * 1000), replay: play(seed).replay });
      const secret = `Authorization: Bearer ${`${seed}`.repeat(32)}`;
      const text = request("POST /api/v1/runs", secret, `Content-Length: ${body.length}`) + body;
      const pieces = [0, ...cuts].map((from, at) => text.slice(from, cuts[at]));
      assert.equal((await line.ask(...pieces)).status, cuts.length ? 200 : 201, `${kB} kB`);
    }
  }
});

/** Sends the text again and again, and reads nothing. Gives the bytes sent before it was cut off. */
async function sendUntilClosed({ origin }, first, again) {
  using socket = await Deno.connect({ hostname: "127.0.0.1", port: +new URL(origin).port });
  const writer = socket.writable.getWriter();
  let sent = 0;
  try {
    for (let text = first; sent < 100e6; text = again) {
      await writer.write(new TextEncoder().encode(text));
      sent += text.length;
    }
  } catch {
    return sent;
  }
  assert.fail("The connection is still open.");
}

testOnSqlite(
  "a sender who reads no answers, or never ends a refused body, is cut off",
  async (where) => {
    await using server = await runServer(where);
    const pile = request("GET /").repeat(1000);
    await sendUntilClosed(server, pile, pile);
    const endless = request("POST /api/v1/runs", "Transfer-Encoding: chunked");
    const chunk = `ffff\r\n${" ".repeat(0xffff)}\r\n`;
    await sendUntilClosed(server, endless, chunk);
    await sendUntilClosed(
      server,
      endless.replace("\r\n", `\r\nAuthorization: Bearer ${"a".repeat(32)}\r\n`),
      chunk,
    );
    assert.equal((await server.player("Ann").send(play(1))).status, 201);
    assert.equal(await server.stop(), 0);
    assert.ok(server.output().match(/GET \/ /g).length < 1000);
    assert.doesNotMatch(server.output(), /error/i);
  },
);

testOnSqlite("a connection serves on after a refused body that came slowly", async (where) => {
  await using server = await runServer(where);
  using line = await polling(server);
  assert.equal(
    (await line.ask(request("POST /api/v1/runs", "Content-Length: 2"), "{")).status,
    401,
  );
  await sleep(700);
  assert.equal((await line.ask("}", HEALTH)).status, 200);
});

testOnSqlite(
  "a request that is too long or malformed gets a refusal that says so",
  async (where) => {
    await using server = await runServer(where);
    using line = await polling(server);
    const cases = [
      [request(`GET /${"a-".repeat(20_000)}`), 414, /at most 2048/],
      ["GET / HTTP/1.1\r\nHost: a/b\r\n\r\n", 400, /not valid/],
    ];
    for (const [text, status, cause] of cases) {
      const answer = await line.ask(text);
      assert.equal(answer.status, status);
      assert.match(answer.body, cause);
    }
    const name = `a${"\u0301\u0316".repeat(64_000)}`;
    assert.equal(
      normalizeName(name),
      name,
      "It is refused as it is, since normalising takes seconds.",
    );
    assertProblem(await server.player().call("PATCH", "/me", { name }), 400, /256 bytes/);
  },
);

testOnSqlite("what looks like a poll inside another request is not answered", async (where) => {
  await using server = await runServer(where);
  using line = await polling(server);
  const length = `Content-Length: ${POLL.length}`;
  const secret = `Authorization: Bearer ${server.player("Ann").secret}`;
  const cases = [
    ["a body", 400, [request("POST /api/v1/runs", length, secret), POLL]],
    ["the body of a request that is already refused", 401, [
      request("POST /api/v1/runs", length),
      POLL,
    ]],
    ["a poll's own body", 200, [request(`GET ${BOARD}`, length), POLL]],
    ["a header", 404, ["GET /api/v1/nothing HTTP/1.1\r\nX-Note: ", POLL]],
  ];
  for (const [what, status, pieces] of cases) {
    assert.equal((await line.ask(...pieces)).status, status, what);
    assert.equal((await line.ask(HEALTH)).body, '{"status":"ok"}', what);
  }
});

testOnBoth("however requests are joined or split, they are answered in order", async (where) => {
  await using server = await runServer(where);
  using line = await polling(server);
  const bodies = new Map([[POLL, line.first.body], [HEALTH, '{"status":"ok"}']]);
  const batches = await fc.sample(
    fc.array(fc.tuple(fc.constantFrom(POLL, POLL, HEALTH), fc.nat(150)), { maxLength: 4 }),
    { seed: 1, numRuns: 40 },
  );
  for (const batch of batches) {
    for (const [text, cut] of batch) {
      line.socket.write(text.slice(0, cut));
      if (cut < text.length) await sleep(cut % 3).then(() => line.socket.write(text.slice(cut)));
    }
    for (const [text] of batch) assert.equal((await line.answer()).body, bodies.get(text));
  }
});

testOnSqlite("a connection that has polled can be closed, or become a WebSocket", async (where) => {
  await using server = await runServer(where);
  using closing = await polling(server);
  const closed = once(closing.socket, "close");
  assert.equal((await closing.ask(request(`GET ${BOARD}`, "Connection: close"))).status, 200);
  await closed;

  using line = await polling(server);
  await line.ask(POLL);
  const upgraded = await line.ask(request(
    "GET /api/v1/rooms/ABCDEF/socket",
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    `Sec-WebSocket-Key: ${btoa("sixteen letters!")}`,
  ));
  assert.equal(upgraded.status, 101);
  const heard = once(line.socket, "data");
  const [PING, PONG] = [0x89, 0x8a];
  line.socket.write(new Uint8Array([PING, 0x80, 0, 0, 0, 0]));
  assert.equal((await heard)[0].charCodeAt(0), PONG);
});
