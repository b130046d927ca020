/** A real server with the built client, in a process and a data folder of its own. */

import { resolve } from "node:path";
import { buildIfChanged } from "../../src/build/build.ts";
import { spawnServer } from "../server/server_process.ts";

let built;

/** `deno task test` builds once and says where; a test file run by itself brings `dist` up to date. */
export function builtClient() {
  return built ??= (async () => {
    if (Deno.env.get("DIST_DIR")) return Deno.env.get("DIST_DIR");
    await Deno.mkdir("dist", { recursive: true });
    await buildIfChanged("dist");
    return resolve("dist");
  })();
}

/** `cwd` is the checkout to run. */
export async function startHost(settings = {}, cwd = ".") {
  const dataDir = await Deno.makeTempDir({ prefix: "swerve-data-" });
  let server;

  const host = {
    dataDir,
    port: 0,
    origin: "",
    /** After `stop`, on the same port and folder. */
    async start(more = {}) {
      const env = { PORT: `${host.port}`, DIST_DIR: await builtClient(), ...settings, ...more };
      server = spawnServer({ dataDir }, { env, cwd });
      host.origin = await server.listening;
      if (!host.origin) throw new Error(`The server did not start.\n${server.output()}`);
      host.port = Number(new URL(host.origin).port);
    },
    async stop() {
      await server?.stop("SIGKILL");
      server = undefined;
    },
    /** What the server has printed since its last start. */
    output: () => server.output(),
    /** The JSON of a path under /api/v1. */
    async api(path, init) {
      return await (await fetch(`${host.origin}/api/v1${path}`, init)).json();
    },
    async close() {
      await host.stop();
      await Deno.remove(dataDir, { recursive: true });
    },
  };
  await host.start();
  return host;
}
