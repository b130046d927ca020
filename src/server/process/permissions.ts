/**
 * Prints the least Deno permissions that the server needs with these settings, as flags for
 * `xargs -0`. A task cannot spell them out, since the settings name the folders and hosts.
 */

import { basename, dirname, join, resolve } from "node:path";
import { urlHost } from "../http/address.ts";
import { HostError } from "../failures.ts";
import { HEAP_FLAG } from "./heap.ts";
import { readSettings, SETTING_NAMES, type Settings } from "./settings.ts";

/** The path with its links followed, as far as it exists yet. */
function realPath(path: string): string {
  try {
    return Deno.realPathSync(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(realPath(parent), basename(path));
  }
}

/**
 * Deno checks some calls against a path as it is given, and others against the real one. A flag
 * cannot hold a path with a comma, so for such a path it names the folder above that.
 */
function paths(...list: string[]): string {
  return list.flatMap((path) => [path, realPath(resolve(path))])
    .map((path) => path.replace(/[^/\\]*,.*/s, "") || ".").join();
}

/** The driver says where it will connect, from the address and from `PGHOST` and `PGPORT`. */
async function databaseFlags(url: string): Promise<string[]> {
  const { connectionPool } = await import("../store/postgres.ts");
  const { host, port, path } = connectionPool(url).options;
  const query = new URLSearchParams(url.split("?")[1]);
  const files = ["sslrootcert", "sslcert", "sslkey"].map((name) => query.get(name))
    .concat(Deno.env.get("PGPASSFILE") ?? null);
  const flags = [
    // Over a socket, the user's name is the login unless the address gives one.
    "--allow-env=PG*,USER,LOGNAME",
    ...files.flatMap((file) => file ? `--allow-read=${paths(file)}` : []),
  ];
  if (!path) return [...flags, `--allow-net=${host.map((at, i) => `${urlHost(at)}:${port[i]}`)}`];
  return [
    ...flags,
    `--allow-read=${paths(path)}`,
    `--allow-write=${paths(path)}`,
    `--allow-net=unix:${path},unix:${realPath(path)}`,
  ];
}

function serverFlags({ host, port, dataDir, distDir }: Settings): string[] {
  return [
    `--allow-read=${paths(dataDir, distDir, "src", "node_modules")}`,
    `--allow-write=${paths(dataDir)}`,
    "--allow-sys=networkInterfaces",
    `--allow-net=${urlHost(host)}:${port}`,
  ];
}

/** With a bad setting the server gets no more than it needs to say so. */
async function allFlags(): Promise<string[]> {
  const flags = [HEAP_FLAG, "--no-prompt", `--allow-env=${SETTING_NAMES}`, "--ignore-env"];
  try {
    const settings = readSettings();
    flags.push(...serverFlags(settings));
    if (settings.databaseUrl) flags.push(...await databaseFlags(settings.databaseUrl));
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
  }
  return flags;
}

await Deno.stdout.write(new TextEncoder().encode([...await allFlags(), ...Deno.args].join("\0")));
