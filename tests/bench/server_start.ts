/** Starts servers and databases for a benchmark. A server's log goes to a file, as a host's would. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { copyStore } from "../../src/server/store/copy.ts";
import { openStore } from "../../src/server/store/store.ts";
import { eventually } from "../server/client.ts";
import { startCluster } from "../server/postgres_cluster.ts";
import { PATH, serverPid } from "../server/server_process.ts";

/** Starts it as a service does, or else by `command`, which must print its address. */
export async function startLogged(dataDir, { databaseUrl = "", env, command } = {}) {
  const [program, ...args] = command ?? ["sh", "deploy/serve"];
  const log = join(dataDir, `${crypto.randomUUID()}.log`);
  const settings = { HOST: "127.0.0.1", PORT: "0", TRUST_PROXY: "loopback" };
  const child = spawn(program, args, {
    env: {
      ...process.env,
      PATH,
      ...settings,
      DATA_DIR: dataDir,
      DATABASE_URL: databaseUrl,
      ...env,
    },
    stdio: ["ignore", openSync(log, "w"), "inherit"],
  });
  const ended = once(child, "exit");
  const address = () => Deno.readTextFileSync(log).match(/http:\/\/127\.0\.0\.1:\d+/)[0];
  const peakOf = (pid) => Deno.readTextFileSync(`/proc/${pid}/status`).match(/VmHWM:\s*(\d+)/)[1];
  return {
    origin: await eventually(address, 300_000),
    /** The most memory that it has held so far, on Linux. */
    peakMegabytes: () => peakOf(serverPid(child.pid)) * 1024 / 1e6,
    async [Symbol.asyncDispose]() {
      child.kill();
      await ended;
    },
  };
}

/**
 * Measures on SQLite and on PostgreSQL, or on the one that `BENCH_DATABASE` names. `measure` gets
 * the name, and a function that makes a copy of the SQLite store in `dataDir` and says where it is.
 */
export async function onEachDatabase(dataDir, measure) {
  const only = Deno.env.get("BENCH_DATABASE")?.toLowerCase();
  for (const name of ["SQLite", "PostgreSQL"]) {
    if (only && only !== name.toLowerCase()) continue;
    const cluster = name === "PostgreSQL" ? await startCluster() : undefined;
    const newCopy = async () => {
      const where = {
        dataDir: Deno.makeTempDirSync({ dir: dataDir }),
        databaseUrl: await cluster?.newDatabase(),
      };
      const [from, to] = [await openStore({ dataDir }), await openStore(where)];
      const { runs } = await copyStore(from, to);
      // As its own upkeep would have done, had the rows come one by one. That leaves empty tables
      // alone: told that they are empty, it would plan to read them whole.
      if (cluster && runs > 0) await to.write((sql) => sql("analyze"));
      await Promise.all([from.close(), to.close()]);
      return where;
    };
    await measure(name, newCopy).finally(() => cluster?.remove());
  }
}
