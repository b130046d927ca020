#!/usr/bin/env node
/** The package's `swerve`: runs the bundled entry on the Deno that npm installed beside it. */

import { spawn } from "node:child_process";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { createRequire } from "node:module";

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
// The package's own `deno` command would pass no signal on, so this asks it for the program itself.
const deno = createRequire(import.meta.url)("deno/install_api.cjs").runInstall();

const child = spawn(deno, ["run", "--no-prompt", "-A", near("cli.js"), ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, DIST_DIR: process.env.DIST_DIR || near(".."), DENO_NO_UPDATE_CHECK: "1" },
});
// On Windows the child hears Ctrl+C by itself, and any signal from here would kill it.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => process.platform === "win32" || child.kill(signal));
}
child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
