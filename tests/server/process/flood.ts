/** Floods a server with the costliest bodies that it will read, while a player goes on playing. */

import assert from "node:assert/strict";
import { MAX_INPUT, MAX_TICKS } from "../../../src/engine/rules.ts";
import { encodeTrack } from "../../../src/engine/track.ts";
import { play } from "../replays.ts";

/** The server's heap may not pass this, or it dies. */
export const HEAP_CAP = { DENO_V8_FLAGS: "--max-old-space-size=64" };

/** Two hours with a new input on every tick: nearly 1 MiB, all of which must be decoded. */
const track = Array.from({ length: MAX_TICKS }, (_, tick) => [MAX_INPUT - tick % 2, 1]).flat();
const BODY = new TextEncoder().encode(
  JSON.stringify({ replay: `1.snake.single.1.1.fresh.${encodeTrack(track)}` }),
);

/** Gives the count of each status that the flood got, and the player's waits in milliseconds. */
export async function flood(api, senders, bodiesEach) {
  const statuses = {};
  let left = senders;
  const flooding = Promise.all(Array.from({ length: senders }, async () => {
    try {
      for (let sent = 0; sent < bodiesEach; sent++) {
        const from = { "x-forwarded-for": "192.0.2.1" };
        const { status } = await api.player("Flood", from).call("POST", "/runs", BODY);
        statuses[status] = (statuses[status] ?? 0) + 1;
      }
    } finally {
      left--;
    }
  }));
  const waits = [];
  async function playOn() {
    for (let seed = 0; left > 0; seed++) {
      const run = play(seed);
      const start = performance.now();
      assert.equal((await api.player("Ann").send(run)).status, 201);
      waits.push(performance.now() - start);
    }
  }
  await Promise.all([flooding, playOn()]);
  return { statuses, waits };
}
