/**
 * The one entry, for the server and the commands alike. It is started with every permission, and
 * keeps only what the command needs.
 */

import { requireDeno } from "../environment.ts";

requireDeno();
const serves = ["serve", "share"].includes(Deno.args[0]);
for (const name of serves ? ["ffi", "import"] as const : ["ffi", "import", "run"] as const) {
  await Deno.permissions.revoke({ name });
}
// What waits beside a running server stays small, by loading none of the other commands.
const commands = serves
  ? (await import("./serving.ts")).servingCommands
  : (await import("./commands.ts")).commands;
const { runCommand } = await import("./running.ts");
Deno.exitCode = await runCommand(commands, Deno.args);
