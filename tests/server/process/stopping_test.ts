import assert from "node:assert/strict";
import { eventually } from "../client.ts";
import { testOnBoth, testOnSqlite } from "../databases.ts";
import { play } from "../replays.ts";
import { runServer } from "../server_process.ts";
import { killUnderLoad } from "./kills.ts";

testOnBoth("no run that was answered 201 is lost to SIGKILL", async (where) => {
  assert.ok(await killUnderLoad(where, where.databaseUrl ? 1 : 3) > 10);
});

testOnSqlite("SIGTERM lets a request in flight finish", async (where) => {
  await using server = await runServer(where);
  const run = play(1, { skill: 900 });
  const body = JSON.stringify({ name: "Ann", replay: run.replay });
  using socket = await Deno.connect({ hostname: "127.0.0.1", port: +new URL(server.origin).port });
  const write = (text) => socket.write(new TextEncoder().encode(text));
  async function read() {
    const bytes = new Uint8Array(1000);
    return new TextDecoder().decode(bytes.subarray(0, await socket.read(bytes)));
  }
  await write(
    `POST /api/v1/runs HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${"a".repeat(32)}\r\n` +
      `Content-Length: ${body.length}\r\nExpect: 100-continue\r\n\r\n`,
  );
  assert.match(await read(), /100 Continue/);
  const ended = server.stop();
  await eventually(() => assert.match(server.output(), /Stopping/));
  await write(body);
  assert.match(await read(), /201 Created/);
  assert.equal(await ended, 0);
  assert.equal(server.file(), `Ann\t${run.score}\n`);
});
