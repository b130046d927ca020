/**
 * Prints the least Deno permissions that the server needs with these settings, as flags for
 * `xargs -0`. A task cannot spell them out, since the settings name the folders and hosts.
 */

import { urlHost } from "./address.ts";
import { HostError } from "./failures.ts";
import { readSettings, type Settings } from "./settings.ts";

const SETTINGS = "PORT,HOST,DATA_DIR,DIST_DIR,PUBLIC_URL,TRUST_PROXY,DATABASE_URL";

/** A flag cannot hold a path with a comma, so for such a path it names the folder above that. */
function paths(...list: string[]): string {
  return list.map((path) => path.replace(/[^/\\]*,.*/s, "") || ".").join();
}

function serverFlags({ host, port, dataDir, distDir, databaseUrl }: Settings): string[] {
  const flags = [
    `--allow-read=${paths(dataDir, distDir, "src", "node_modules")}`,
    `--allow-write=${paths(dataDir)}`,
    "--allow-sys=networkInterfaces",
    `--allow-net=${urlHost(host)}:${port}`,
  ];
  if (!databaseUrl) return flags;
  const url = URL.parse(databaseUrl);
  const certificates = ["sslrootcert", "sslcert", "sslkey"]
    .flatMap((name) => url?.searchParams.get(name) ?? []);
  return [
    ...flags,
    ...certificates.map((path) => `--allow-read=${paths(path)}`),
    `--allow-net=${url?.hostname || "localhost"}:${url?.port || 5432}`,
    "--allow-env=PG*",
  ];
}

/** With a bad setting the server gets no more than it needs to say so. */
function flags(): string[] {
  const least = ["--no-prompt", `--allow-env=${SETTINGS}`, "--ignore-env"];
  try {
    return [...least, ...serverFlags(readSettings())];
  } catch (error) {
    if (error instanceof HostError) return least;
    throw error;
  }
}

await Deno.stdout.write(new TextEncoder().encode([...flags(), ...Deno.args].join("\0")));
