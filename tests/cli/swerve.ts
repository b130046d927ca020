/** Runs `deno task swerve` as a person would, with the task's own permissions. */

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

const ROOT = new URL("../..", import.meta.url);

export async function swerve(args, { dataDir = "", databaseUrl = "", cwd = ROOT } = {}) {
  const config = fileURLToPath(new URL("deno.json", ROOT));
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["task", "--quiet", "--config", config, "swerve", ...args],
    cwd,
    clearEnv: true,
    env: {
      ...Object.fromEntries(
        Object.entries(Deno.env.toObject()).filter(([name]) => name !== "INIT_CWD"),
      ),
      DATA_DIR: dataDir,
      DATABASE_URL: databaseUrl,
      NO_COLOR: "1",
    },
  }).output();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return { code, out: decoder.decode(stdout), error: decoder.decode(stderr) };
}

/** What a command that must succeed prints. */
export async function succeeds(args, where) {
  const { code, out, error } = await swerve(args, where);
  assert.equal(code, 0, error);
  return out;
}

/** Asserts that a command ends with that status and reason, and prints no result or stack. */
export async function fails(args, status, reason, where) {
  const { code, out, error } = await swerve(args, where);
  assert.match(error, reason);
  assert.doesNotMatch(error, /^\s+at /m);
  assert.deepEqual([code, out], [status, ""]);
}
