/** Starts a server for a benchmark, with its log going to a file, as a host's would. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { eventually } from "../server/client.ts";

/** `script` is what follows `deno run -A`. It must print its address. */
export async function startLogged(dataDir, script = ["main.ts"]) {
  const log = join(dataDir, `${crypto.randomUUID()}.log`);
  const settings = { HOST: "127.0.0.1", PORT: "0", TRUST_PROXY: "loopback", DATABASE_URL: "" };
  const child = spawn(Deno.execPath(), ["run", "-A", ...script], {
    env: { ...process.env, ...settings, DATA_DIR: dataDir },
    stdio: ["ignore", openSync(log, "w"), "inherit"],
  });
  const ended = once(child, "exit");
  const address = () => Deno.readTextFileSync(log).match(/http:\/\/127\.0\.0\.1:\d+/)[0];
  return {
    origin: await eventually(address, 300_000),
    /** The most memory that it has held so far, on Linux. */
    peakMegabytes: () =>
      Deno.readTextFileSync(`/proc/${child.pid}/status`).match(/VmHWM:\s*(\d+)/)[1] * 1024 / 1e6,
    async [Symbol.asyncDispose]() {
      child.kill();
      await ended;
    },
  };
}
