/** The least Deno permissions that the server needs with its settings. */

import { basename, dirname, join, resolve } from "node:path";
import { urlHost } from "../http/address.ts";
import { packagedPath } from "./packages.ts";
import { SETTING_NAMES, type Settings } from "./settings.ts";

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

/** The server's own code, which its threads load, and the packages with the previews' fonts. */
function codeFolders(): string[] {
  const packaged = packagedPath("@resvg/resvg-wasm");
  return [dirname(dirname(import.meta.dirname!)), packaged.replace(/(?<=node_modules).*/s, "")];
}

/** Flags of `deno run`. Any variable that they do not name reads as unset. */
export async function permissionFlags(settings: Settings): Promise<string[]> {
  const { host, port, dataDir, distDir, databaseUrl } = settings;
  return [
    "--no-prompt",
    `--allow-env=${SETTING_NAMES}`,
    "--ignore-env",
    `--allow-read=${paths(dataDir, distDir, ...codeFolders())}`,
    `--allow-write=${paths(dataDir)}`,
    "--allow-sys=networkInterfaces",
    `--allow-net=${urlHost(host)}:${port}`,
    ...databaseUrl ? await databaseFlags(databaseUrl) : [],
  ];
}
