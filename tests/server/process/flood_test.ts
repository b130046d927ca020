import assert from "node:assert/strict";
import { testOnSqlite } from "../databases.ts";
import { runServer } from "../server_process.ts";
import { flood, HEAP_CAP } from "./flood.ts";

testOnSqlite(
  "a flood of the largest replays is refused within a small heap, as play goes on",
  async (where) => {
    await using server = await runServer(where, {
      env: { ...HEAP_CAP, TRUST_PROXY: "loopback" },
    });
    const { statuses, waits } = await flood(server, 100, 1).catch(async (error) => {
      assert.equal(await server.stop(), 0, `The server died.\n${server.output().slice(-2000)}`);
      throw error;
    });
    assert.equal(statuses[422] + (statuses[429] ?? 0), 100);
    assert.ok(waits.length > 1, "The player waited for the whole flood.");
  },
);
