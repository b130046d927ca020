import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { assertProblem } from "../client.ts";
import { testOnBoth, testOnSqlite } from "../databases.ts";
import { play } from "../replays.ts";
import { runServer } from "../server_process.ts";

const newDevice = () => ({ "swerve-device": randomBytes(16).toString("hex") });

testOnBoth("a device's cookie brings back its players, until they are removed", async (where) => {
  await using server = await runServer(where);
  const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => server.player(name));
  for (const [seed, player] of [ann, bob, cy].entries()) await player.send(play(seed));
  async function keep(headers, players) {
    const body = { secrets: players.map(({ secret }) => secret) };
    return (await server.call("POST", "/device/keep", { headers, body })).headers.get("set-cookie");
  }
  async function returned(cookie) {
    const headers = { ...newDevice(), cookie: cookie.split(";")[0] };
    return (await server.call("POST", "/device/return", { headers })).body.players;
  }
  const names = async (cookie) => (await returned(cookie)).map(({ name }) => name);

  const phone = newDevice();
  const cookie = await keep(phone, [bob, ann, cy, server.player("Unknown")]);
  assert.match(cookie, /; Path=\/api\/v1\/device; HttpOnly; SameSite=Strict$/);
  assert.deepEqual(await names(cookie), ["Bob", "Ann", "Cy"]);
  const [{ secret }] = await returned(cookie);
  assert.equal((await server.call("GET", "/me", { secret })).body.player, await bob.id());

  // All that another site can make a browser send is the cookie.
  const headers = { cookie: cookie.split(";")[0] };
  assertProblem(await server.call("POST", "/device/return", { headers }), 400, /Swerve-Device/);
  assertProblem(await server.call("GET", "/me", { headers }), 401, /Bearer/);
  const asked = await server.call("OPTIONS", "/device/return");
  assert.equal(asked.headers.get("access-control-allow-headers"), null);

  await keep(phone, [ann, cy]);
  await cy.call("DELETE", "/me");
  assert.deepEqual(await names(cookie), ["Ann"]);
  const next = await keep({ ...newDevice(), ...headers }, [ann]);
  assert.deepEqual([await names(cookie), await names(next)], [[], ["Ann"]]);
});

testOnBoth("a group takes nobody new from a removed member's device", async (where) => {
  await using server = await runServer(where);
  const maker = server.player("Maker");
  const group = `/groups/${(await maker.call("POST", "/groups", { name: "Us" })).body.code}`;
  const join = (player) => player.call("POST", `${group}/members`);
  const phone = newDevice();
  const [rude, sister, fresh] = ["Rude", "Sis", "New"].map((name) => server.player(name, phone));
  await join(rude);
  await join(sister);
  await maker.call("DELETE", `${group}/members/${await rude.id()}`);
  await server.call("POST", "/device/keep", { headers: phone, body: { secrets: [] } });

  assertProblem(await join(fresh), 403, /device/);
  assert.equal((await join(sister)).status, 200);
  assert.equal((await join(server.player("Other", newDevice()))).status, 200);
  await maker.call("DELETE", `${group}/removed/${await rude.id()}`);
  assert.equal((await join(fresh)).status, 200);
});

testOnSqlite("the cookie is secure over HTTPS", async (where) => {
  const env = { PUBLIC_URL: "https://127.0.0.1", TRUST_PROXY: "loopback" };
  await using server = await runServer(where, { env });
  const { headers } = await fetch(`${server.origin}/api/v1/device/keep`, {
    method: "POST",
    headers: { ...newDevice(), origin: "https://127.0.0.1" },
    body: JSON.stringify({ secrets: [server.player().secret] }),
  });
  assert.match(headers.get("set-cookie"), /; Path=\/api\/v1\/device; HttpOnly; Secure;/);
});
