import assert from "node:assert/strict";
import { join } from "node:path";
import { apiClient } from "../server/client.ts";
import { testOnSqlite } from "../server/databases.ts";
import { freePort } from "../server/postgres_cluster.ts";
import { play } from "../server/replays.ts";
import { refusedStart, runServer } from "../server/server_process.ts";
import { succeeds } from "./swerve.ts";

/** The only `tailscale` on this PATH is the stand-in, so no real funnel can open. */
function sharing({ dataDir }, env = {}, { installed = true } = {}) {
  const bin = Deno.makeTempDirSync({ dir: dataDir });
  const script = join(import.meta.dirname, "tailscale_stand_in.ts");
  const text = `#!/bin/sh\nexec "${Deno.execPath()}" run -A "${script}" "$@"\n`;
  if (installed) Deno.writeTextFileSync(join(bin, "tailscale"), text, { mode: 0o755 });
  const port = freePort();
  return {
    funnel: `http://127.0.0.1:${port}`,
    command: [Deno.execPath(), "task", "--quiet", "swerve", "share"],
    env: { PATH: bin, STAND_IN_PORT: `${port}`, ...env },
  };
}

testOnSqlite("share serves through a funnel, and takes it down when it stops", async (where) => {
  const options = sharing(where, { HOST: "", PUBLIC_URL: "http://127.0.0.1:1" });
  await using server = await runServer(where, options);
  assert.match(server.output(), /phone: +https:\/\/arcade.localhost\n\n█/);
  const outside = apiClient((path, init) => fetch(options.funnel + path, init));
  assert.equal((await outside.player("Ann").send(play(1))).status, 201);
  assert.match(await (await fetch(options.funnel)).text(), /"https:\/\/arcade.localhost\//);

  const link = new URL(await succeeds(["host-link"], where));
  assert.equal(link.origin, "https://arcade.localhost");
  const signedIn = await fetch(`${options.funnel}/api/host/sign-in`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ id: link.hash.slice(1) }),
  });
  await signedIn.bytes();
  assert.match(signedIn.headers.get("set-cookie"), /Secure/);

  assert.equal(await server.stop(), 0);
  await assert.rejects(fetch(options.funnel));
});

testOnSqlite("share stops, and says so, when its funnel closes", async (where) => {
  const options = sharing(where);
  await using server = await runServer(where, options);
  await assert.rejects(fetch(`${options.funnel}/stand-in/quit`));
  assert.equal(await server.ended, 1);
  assert.match(server.output(), /funnel has closed.*tailscaled has gone/);
});

testOnSqlite("share says the one next step", async (where) => {
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const cases = [
    [sharing(where, {}, { installed: false }), /Install it from/],
    [sharing(where, { STAND_IN: "no-daemon" }), /not running. Open its app/],
    [sharing(where, { STAND_IN: "NeedsLogin" }), /signed out.*tailscale up/],
    [sharing(where, { STAND_IN: "Stopped" }), /switched off.*tailscale up/],
    [sharing(where, { STAND_IN: "not-operator" }), /tailscale set --operator/],
    [sharing(where, { STAND_IN: "not-allowed" }), /127.0.0.1\/f\n.*Allow it/],
    [sharing(where, { STAND_IN: "taken" }), /already serves something else/],
    [sharing(where, { PORT: `${taken.addr.port}` }), /set another PORT/],
  ];
  for (const [options, step] of cases) assert.match(await refusedStart(where, options), step);
});
