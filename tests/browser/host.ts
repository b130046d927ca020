/** A real server with the built client, in a process and a data folder of its own. */

import { build } from "../../src/build/build.ts";

let built;

/** `deno task test` builds once and says where; a test file run by itself builds its own. */
export function builtClient() {
  return built ??= (async () => {
    if (Deno.env.get("DIST_DIR")) return Deno.env.get("DIST_DIR");
    const dist = await Deno.makeTempDir({ prefix: "swerve-dist-" });
    addEventListener("unload", () => Deno.removeSync(dist, { recursive: true }));
    await build(dist);
    return dist;
  })();
}

/** `cwd` is the checkout to run. */
export async function startHost(settings = {}, cwd = ".") {
  const dataDir = await Deno.makeTempDir({ prefix: "swerve-data-" });
  let child, drained;

  const host = {
    dataDir,
    port: 0,
    origin: "",
    /** After `stop`, on the same port and folder. */
    async start(more = {}) {
      const env = { HOST: "127.0.0.1", PORT: `${host.port}`, DATA_DIR: dataDir, NO_COLOR: "1" };
      child = new Deno.Command(Deno.execPath(), {
        args: ["run", "-A", "main.ts"],
        env: { ...env, DIST_DIR: await builtClient(), DATABASE_URL: "", ...settings, ...more },
        cwd,
        stdout: "piped",
      }).spawn();
      const ready = Promise.withResolvers();
      let output = "";
      drained = (async () => {
        for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
          const port = /http:\/\/127\.0\.0\.1:(\d+)/.exec(output = output.slice(-999) + text)?.[1];
          if (port) ready.resolve(Number(port));
        }
        ready.reject(new Error(`The server did not start.\n${output}`));
      })();
      host.port = await ready.promise;
      host.origin = `http://127.0.0.1:${host.port}`;
    },
    async stop() {
      child?.kill("SIGKILL");
      await Promise.all([child?.status, drained]);
      child = undefined;
    },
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
