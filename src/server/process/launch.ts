/**
 * Runs the server in a process of its own, since Deno can narrow a permission to one folder or
 * address only as a process starts, and it is the settings that name those.
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { HostError } from "../failures.ts";
import { permissionFlags } from "./permissions.ts";
import { readSettings, type Settings } from "./settings.ts";
import { LAUNCHED, onStopSignal } from "./signals.ts";

/**
 * On a machine with memory to spare, V8 lets garbage grow to four times what is in use. With this a
 * busy server takes about 100 MB less, and is no slower.
 */
const HEAP_FLAG = "--v8-flags=--heap-growing-percent=30,--max-semi-space-size=8";

const SERVER = fileURLToPath(new URL("../../../main.ts", import.meta.url));

/** Earlier versions took the quotes or the CR of a `DATA_DIR` for part of the folder's name. */
function refuseStrandedStore({ dataDir }: Settings): void {
  const literal = Deno.env.get("DATA_DIR") ?? dataDir;
  const hasStore = (folder: string): boolean => existsSync(join(folder, "swerve.db"));
  if (literal === dataDir || !literal || !hasStore(literal) || hasStore(dataDir)) return;
  throw new HostError(
    `DATA_DIR means ${dataDir}, but the store is in a folder named ${JSON.stringify(literal)}. ` +
      `Move what that holds to ${dataDir}.`,
  );
}

async function checkedFlags(env: Record<string, string>): Promise<string[]> {
  try {
    const settings = readSettings({ get: (name) => env[name] ?? Deno.env.get(name) });
    refuseStrandedStore(settings);
    return await permissionFlags(settings);
  } catch (error) {
    throw error instanceof HostError
      ? new HostError(`Swerve cannot start. ${error.message}`)
      : error;
  }
}

/**
 * Gives the server's exit status once it has ended: at a signal, or when `until` resolves. `env` is
 * laid over the environment. This process keeps no permission meanwhile.
 */
export async function launchServer(
  env: Record<string, string> = {},
  until?: Promise<unknown>,
): Promise<number> {
  const server = new Deno.Command(Deno.execPath(), {
    args: ["run", HEAP_FLAG, ...await checkedFlags(env), SERVER, LAUNCHED],
    env,
    stdin: "piped",
  }).spawn();
  for (const name of ["read", "write", "net", "env", "sys", "run"] as const) {
    Deno.permissions.revokeSync({ name });
  }
  // On Windows the server hears Ctrl+C by itself, and any signal from here would kill it.
  using _ = onStopSignal(() => Deno.build.os === "windows" || server[Symbol.asyncDispose]());
  until?.then(() => server[Symbol.asyncDispose]());
  return (await server.status).code;
}
