import assert from "node:assert/strict";
import { succeeds } from "../../cli/swerve.ts";
import { apiClient } from "../client.ts";
import { testOnSqlite } from "../databases.ts";
import { startNginx, withNginx } from "../nginx.ts";
import { play } from "../replays.ts";
import { runServer } from "../server_process.ts";

async function behindNginx(where) {
  // nginx stands for one with a certificate, whose requests to the server are the same.
  const env = { PUBLIC_URL: "https://arcade.localhost", TRUST_PROXY: "loopback" };
  await using server = await runServer(where, { env });
  await using nginx = await startNginx(server.origin);
  async function cookieFrom({ origin }) {
    const id = new URL(await succeeds(["host-link"], where)).hash.slice(1);
    const headers = { "content-type": "application/json" };
    const answer = await fetch(`${origin}/api/host/sign-in`, {
      method: "POST",
      headers,
      body: JSON.stringify({ id }),
    });
    await answer.bytes();
    return answer.headers.get("set-cookie");
  }
  assert.match(await cookieFrom(nginx), /Secure/);
  assert.doesNotMatch(await cookieFrom(server), /Secure/, "The plain address still signs in.");

  const ann = apiClient((path, init) => fetch(nginx.origin + path, init)).player();
  for (const [seed, kB] of [5, 40, 66, 125, 1000].entries()) {
    const body = { padding: " ".repeat(kB * 1000), replay: play(seed).replay };
    assert.equal((await ann.call("POST", "/runs", body)).status, 201);
  }
}

withNginx(
  "behind nginx the host's cookie is Secure, and bodies arrive whole",
  (name) => testOnSqlite(name, behindNginx),
);
