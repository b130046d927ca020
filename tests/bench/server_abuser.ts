/** One player's heavy or abusive requests. It is a worker, so that sending them delays no timing. */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_TICKS } from "../../src/engine/rules.ts";
import { MAX_BODY_BYTES } from "../../src/server/api/reading.ts";
import { apiClient } from "../server/client.ts";
import { circling } from "../server/replays.ts";

const FALSE_CLAIM = { replay: "1.snake.single.1.1.fresh.F-7lN" };
const LASTS_MS = 3000;
const CIRCLING = circling(1, MAX_TICKS).replay;

const times = (length, work) => Promise.all(Array.from({ length }, (_, n) => work(n)));

/** Sends all but the last byte of the largest body. */
async function stalledUpload(origin, secret) {
  const socket = await Deno.connect({ hostname: "127.0.0.1", port: +new URL(origin).port });
  const head = `POST /api/v1/runs HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${secret}` +
    `\r\nContent-Length: ${MAX_BODY_BYTES}\r\n\r\n`;
  const bytes = new TextEncoder().encode(head + " ".repeat(MAX_BODY_BYTES - 1));
  for (let sent = 0; sent < bytes.length;) sent += await socket.write(bytes.subarray(sent));
  return socket;
}

const ACTS = {
  quiet: () => sleep(LASTS_MS),
  async exporting(_, { origin, secret }) {
    for (let n = 0; n < 2; n++) {
      const headers = { authorization: `Bearer ${secret}` };
      const response = await fetch(`${origin}/api/v1/me/export`, { headers });
      assert.equal(response.status, 200);
      await response.body.pipeTo(new WritableStream());
    }
  },
  async relisting(api, { secret }) {
    assert.equal((await api.call("PATCH", "/me", { secret, body: { listed: false } })).status, 200);
  },
  async deleting(api, { secret }) {
    assert.equal((await api.call("DELETE", "/me", { secret })).status, 204);
  },
  async claiming(api) {
    const pile = times(252, () => api.player().send(FALSE_CLAIM));
    const [answers] = await Promise.all([pile, sleep(LASTS_MS)]);
    assert.ok(answers.every(({ status }) => status === 422));
  },
  async stalling(api, { origin }) {
    const sockets = await times(24, () => stalledUpload(origin, api.player().secret));
    await sleep(LASTS_MS);
    assert.equal((await api.player().send({ replay: CIRCLING })).status, 201);
    for (const socket of sockets) socket.close();
  },
  /** On other seeds the circle may hit something, so it is the same run, checked in full each time. */
  async circling(api) {
    const end = performance.now() + LASTS_MS;
    await times(4, async () => {
      while (performance.now() < end) await api.player().send({ replay: CIRCLING });
    });
  },
};

self.onmessage = async ({ data }) => {
  const api = apiClient((path, init) => fetch(data.origin + path, init));
  await ACTS[data.act](api, data);
  self.postMessage("done");
};
