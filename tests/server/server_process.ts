/** The server as a process of its own on 127.0.0.1. It needs a client from `deno task build`. */

import { apiClient } from "./client.ts";

const ROOT = new URL("../..", import.meta.url);

/** Starts the process. `command` is what follows `deno`. */
function spawnServer({ dataDir, databaseUrl }, { env, command } = {}) {
  const child = new Deno.Command(Deno.execPath(), {
    args: command ?? ["run", "-A", "main.ts"],
    cwd: ROOT,
    env: {
      HOST: "127.0.0.1",
      PORT: "0",
      DATA_DIR: dataDir,
      DATABASE_URL: databaseUrl ?? "",
      PUBLIC_URL: "",
      TRUST_PROXY: "",
      NO_COLOR: "1",
      ...env,
    },
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const address = Promise.withResolvers();
  let output = "";
  let listening = false;
  async function collect(stream) {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) {
      output += text;
      const origin = !listening && output.match(/http:\/\/127\.0\.0\.1:\d+(?=\n)/)?.[0];
      if (origin) address.resolve(origin);
      listening ||= origin;
    }
  }
  const ended = Promise.all([child.status, collect(child.stdout), collect(child.stderr)])
    .then(([{ code }]) => code);
  return {
    pid: child.pid,
    /** Its origin, or nothing if it ended first. */
    listening: Promise.race([address.promise, ended.then(() => undefined)]),
    /** Its exit status. */
    ended,
    output: () => output,
    stop(signal = "SIGTERM") {
      try {
        child.kill(signal);
      } catch {
        // It has ended already.
      }
      return ended;
    },
  };
}

/** A running server, with a client of its API. It stops when its `await using` block ends. */
export async function runServer(where, options) {
  const server = spawnServer(where, options);
  const origin = await server.listening;
  if (!origin) throw new Error(`The server did not start:\n${server.output()}`);
  return {
    ...server,
    ...apiClient((path, init) => fetch(origin + path, init)),
    origin,
    file: () => Deno.readTextFileSync(`${where.dataDir}/highscores.txt`),
    [Symbol.asyncDispose]: () => server.stop(),
  };
}

/** What a server that must not start says, having ended with status 1 and no stack trace. */
export async function refusedStart(where, options) {
  const server = spawnServer(where, options);
  if (await server.listening) await server.stop();
  if (await server.ended === 1 && !/\n\s+at /.test(server.output())) return server.output();
  throw new Error(`This is no plain refusal to start:\n${server.output()}`);
}
