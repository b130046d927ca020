/** The server as a process of its own on 127.0.0.1. It needs a client from `deno task build`. */

import { delimiter, dirname } from "node:path";
import { apiClient } from "./client.ts";

const ROOT = new URL("../..", import.meta.url);

/** So that `deploy/serve` finds the Deno that runs the tests. */
export const PATH = dirname(Deno.execPath()) + delimiter + Deno.env.get("PATH");

/** The server itself: the last in the line of processes that its start command made. */
export function serverPid(pid) {
  const { stdout } = new Deno.Command("pgrep", { args: ["-nP", `${pid}`] }).outputSync();
  const child = parseInt(new TextDecoder().decode(stdout));
  return child ? serverPid(child) : pid;
}

/** Starts it as a service does, with its narrow permissions, or else by `command`. */
export function spawnServer({ dataDir, databaseUrl }, { env, command, cwd = ROOT } = {}) {
  const [program, ...args] = command ?? ["sh", "deploy/serve"];
  const child = new Deno.Command(program, {
    args,
    cwd,
    env: {
      PATH,
      HOST: "127.0.0.1",
      PORT: "0",
      DATA_DIR: dataDir,
      DATABASE_URL: databaseUrl ?? "",
      PUBLIC_URL: "",
      TRUST_PROXY: "",
      BACKUPS_KEPT: "0",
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
      const origin = !listening && output.match(/http:\/\/127\.0\.0\.1:\d+(?=\S*\r?\n)/)?.[0];
      if (origin) address.resolve(origin);
      listening ||= origin;
    }
  }
  const ended = Promise.all([child.status, collect(child.stdout), collect(child.stderr)])
    .then(([{ code }]) => code);
  return {
    /** Of the command that started it. */
    pid: child.pid,
    /** Its origin, or nothing if it ended first. */
    listening: Promise.race([address.promise, ended.then(() => undefined)]),
    /** Its exit status. */
    ended,
    output: () => output,
    stop(signal = "SIGTERM") {
      try {
        // A crash befalls the server itself.
        if (signal === "SIGKILL") Deno.kill(serverPid(child.pid), signal);
        else child.kill(signal);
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
