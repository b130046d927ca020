import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { eventually } from "../client.ts";
import { testOnBoth, testOnSqlite } from "../databases.ts";
import { play } from "../replays.ts";
import { runServer } from "../server_process.ts";

const BOARD = "/api/v1/boards/dodge-em/classic";

const request = (line, ...headers) =>
  [`${line} HTTP/1.1`, "Host: swerve.test", ...headers, "", ""].join("\r\n");
const POLL = request(`GET ${BOARD}`);
const HEALTH = request("GET /healthz");

/** Only `node:http` says how long it keeps a connection. */
const wasRouted = ({ headers }) => "keep-alive" in headers;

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

testOnBoth("a poll is answered without routing, as a routed one would be", async (where) => {
  await using server = await runServer(where);
  await server.player("Zoë 🐍").send(play(1));
  using line = await polling(server);
  const again = await line.ask(POLL);
  assert.deepEqual([line.first, again].map(wasRouted), [true, false]);
  const lasting = ({ headers: { date, connection: _, "keep-alive": __, ...headers }, ...rest }) => {
    assert.ok(Math.abs(Date.parse(date) - Date.now()) < 60_000);
    return { ...rest, headers };
  };
  assert.deepEqual(lasting(again), lasting(line.first));

  const conditional = request(
    `GET ${BOARD}`,
    "Connection: keep-alive",
    `If-None-Match: W/${again.headers.etag}`,
  );
  const unchanged = await line.ask(conditional);
  assert.deepEqual([unchanged.status, wasRouted(unchanged)], [304, false]);
  await server.player("Bob").send(play(2));
  assert.match((await line.ask(conditional)).body, /"Bob"/);
  assert.equal(wasRouted(await line.ask(POLL)), false);
  await eventually(() =>
    assert.deepEqual(
      server.output().match(/(?<=GET \S+classic )\d+/g),
      ["200", "200", "304", "200", "200"],
    )
  );
});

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
