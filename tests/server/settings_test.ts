import assert from "node:assert/strict";
import { Hono } from "hono";
import {
  clientAddress,
  lanHost,
  publicOrigin,
  shareOrigin,
} from "../../src/server/http/address.ts";
import { banner } from "../../src/server/process/banner.ts";
import { loggable } from "../../src/server/process/log.ts";
import { readSettings } from "../../src/server/process/settings.ts";

const settings = (env) => readSettings(new Map(Object.entries(env)));

/** What the function makes of a request for `http://localhost:8000/` from that peer. */
async function ask(question, env, hostname, headers = {}) {
  const app = new Hono().get("/", (c) => c.text(question(c, settings(env))));
  const connection = { remoteAddr: { hostname } };
  return await (await app.request("http://localhost:8000/", { headers }, connection)).text();
}

Deno.test("settings have defaults, and a bad one is named", () => {
  assert.partialDeepStrictEqual(settings({ PORT: "" }), {
    port: 8000,
    host: "0.0.0.0",
    dataDir: "data",
  });
  assert.equal(settings({ PUBLIC_URL: "https://Swerve.test/" }).publicUrl, "https://swerve.test");
  for (const typed of ["https://swerve.test/a/Games", "https://swerve.test/a/Games/"]) {
    assert.partialDeepStrictEqual(settings({ PUBLIC_URL: typed }), {
      publicUrl: "https://swerve.test",
      root: "/a/Games/",
    });
  }
  assert.deepEqual(
    settings({ FRAME_ANCESTORS: "self, https://a.test/class/ *.b.test:8080" }).frameAncestors,
    ["'self'", "https://a.test", "*.b.test:8080"],
  );
  const bad = {
    PORT: ["-1", "65536", "80a", "1e3"],
    HOST: ["a b", "http://x", "1.2.3"],
    PUBLIC_URL: [
      "swerve.test",
      "ftp://swerve.test",
      "https://a/b?c",
      "https://a/b c",
      "https://a:b@c",
    ],
    FRAME_ANCESTORS: ["a.test; script-src *", "https://", "data:"],
    TRUST_PROXY: ["yes please", "10.0.0.0/33", "10.0.0.1,", "10.0.0.0/"],
    DATABASE_URL: ["mysql://db", "swerve.db"],
    BACKUPS_KEPT: ["-1", "some", "1.5"],
    ARCADE_NAME: ["x".repeat(41), "a\x07b"],
  };
  for (const [name, values] of Object.entries(bad)) {
    for (const value of values) assert.throws(() => settings({ [name]: value }), new RegExp(name));
  }
});

Deno.test("a setting means the same with an env file's quotes, spaces or CR", () => {
  const clean = {
    ARCADE_NAME: "Ann's Club",
    PORT: "8001",
    HOST: "127.0.0.1",
    DATA_DIR: "/var/lib/my arcade",
    PUBLIC_URL: "https://swerve.test",
    DATABASE_URL: "postgres://ann@127.0.0.1/swerve",
    BACKUPS_KEPT: "0",
  };
  for (const spell of [(text) => `${text}\r`, (text) => `"${text}"`, (text) => ` "${text}" \r`]) {
    const saved = Object.entries(clean).map(([name, text]) => [name, spell(text)]);
    assert.deepEqual(settings(Object.fromEntries(saved)), settings(clean));
  }
  assert.deepEqual(settings({ DATA_DIR: "'data'", DATABASE_URL: '""\r' }), settings({}));
  assert.equal(settings({ ARCADE_NAME: '"Oak" and "Elm"' }).arcadeName, '"Oak" and "Elm"');
});

Deno.test("a forwarded address is believed only from a trusted proxy", async () => {
  const cases = [
    ["", "127.0.0.1", "192.0.2.7", "127.0.0.1"],
    ["loopback", "::ffff:127.0.0.1", "192.0.2.7", "192.0.2.7"],
    ["loopback", "::1", "192.0.2.1, 192.0.2.7:5000", "192.0.2.7"],
    ["loopback", "192.0.2.9", "192.0.2.7", "192.0.2.9"],
    ["loopback", "127.0.0.1", "unknown", "127.0.0.1"],
    ["loopback, 10.0.0.0/8", "127.0.0.1", "192.0.2.1, 2001:db8::7, 10.1.1.1", "2001:db8::7"],
  ];
  for (const [TRUST_PROXY, peer, forwarded, client] of cases) {
    assert.equal(
      await ask(clientAddress, { TRUST_PROXY }, peer, { "x-forwarded-for": forwarded }),
      client,
    );
  }
});

Deno.test("absolute addresses follow PUBLIC_URL, else a trusted proxy, else the request", async () => {
  const headers = { "x-forwarded-proto": "https", "x-forwarded-host": "proxy.test" };
  const origin = (env) => ask(publicOrigin, env, "127.0.0.1", headers);
  assert.equal(
    await origin({ PUBLIC_URL: "https://a.test", TRUST_PROXY: "true" }),
    "https://a.test",
  );
  assert.equal(await origin({ TRUST_PROXY: "true" }), "https://proxy.test");
  assert.equal(await origin({}), "http://localhost:8000");
});

Deno.test("phones are given the LAN address, if the server listens there", async () => {
  const shared = (env) => ask(shareOrigin, env, "127.0.0.1");
  assert.equal(await shared({ HOST: "192.0.2.5" }), "http://192.0.2.5:8000");
  assert.equal(await shared({}), `http://${lanHost(settings({})) ?? "localhost"}:8000`);
  assert.equal(await shared({ HOST: "127.0.0.1" }), "http://localhost:8000");
  assert.match(banner(settings({ HOST: "192.0.2.5" }), 80), /phone: +http:\/\/192.0.2.5:80\n\n█/);
  assert.doesNotMatch(banner(settings({ HOST: "127.0.0.1" }), 80), /phone/);
});

Deno.test("phones are not given a virtual machine's adapter", () => {
  const adapter = (name, mac, address) => ({ family: "IPv4", name, mac, address });
  const interfaces = () => [
    adapter("VMware Network Adapter VMnet8", "00:00:00:00:00:01", "192.168.80.1"),
    adapter("VirtualBox Host-Only Network", "00:00:00:00:00:02", "192.168.56.1"),
    adapter("Ethernet 2", "0a:00:27:00:00:0c", "192.168.57.1"),
    adapter("Ethernet 3", "00:50:56:c0:00:01", "192.168.81.1"),
    adapter("vEthernet (WSL)", "00:15:5d:00:00:01", "172.20.0.1"),
    adapter("bridge100", "00:00:00:00:00:03", "192.168.64.1"),
    adapter("Wi-Fi", "a4:00:00:00:00:04", "192.168.1.20"),
  ];
  assert.equal(lanHost(settings({}), interfaces), "192.168.1.20");
});

Deno.test("the log holds no code, however a link was bent", () => {
  const cases = {
    "/board/snake/single?group=c0de": "/board/snake/single",
    "/me%23code=c0de": "/me*",
    "/me%2523code%3Dc0de": "/me*",
    "/board/snake/single%3Fgroup=c0de": "/board/snake/single*",
    "/host%23c0de": "/host*",
    "/Group/c0de)": "/Group/*",
    "/room/c0de": "/room/*",
    "/api/v1/rooms/c0de/start": "/api/v1/rooms/*/start",
  };
  for (const [target, logged] of Object.entries(cases)) assert.equal(loggable(target), logged);
});
