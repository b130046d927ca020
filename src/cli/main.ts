/** `deno task swerve`: picks the command, runs it, and reports how it went. */

import { HostError, Refusal } from "../server/failures.ts";
import { backupCommands } from "./backups.ts";
import { type CliCommand, readArguments, synopsis, UsageError } from "./command.ts";
import { exportCommand } from "./export.ts";
import { hostingCommands } from "./hosting.ts";
import { joinCommand } from "./join.ts";
import { moderationCommands } from "./moderation.ts";
import { replayCommands } from "./replays.ts";

const commands: readonly CliCommand[] = [
  ...replayCommands,
  joinCommand,
  ...hostingCommands,
  ...moderationCommands,
  exportCommand,
  ...backupCommands,
];

function describe(command: CliCommand): string {
  return `  ${synopsis(command)}\n      ${command.summary}`;
}

function usage(shown: readonly CliCommand[]): string {
  return `Usage: deno task swerve COMMAND\n\n${shown.map(describe).join("\n")}`;
}

/** Gives the exit status. */
async function main([name = "help", ...args]: string[]): Promise<number> {
  const command = commands.find((command) => command.name === name);
  if ([name, args[0]].some((word) => word === "--help" || word === "-h") || name === "help") {
    console.log(usage(command ? [command] : commands));
    return 0;
  }
  try {
    if (!command) throw new UsageError(`There is no command "${name}".`);
    if (!command.store) await Deno.permissions.revoke({ name: "write" });
    const connects = command.net || (command.store && Deno.env.get("DATABASE_URL"));
    if (!connects) await Deno.permissions.revoke({ name: "net" });
    console.log(await command.run(...readArguments(command, args)));
    return 0;
  } catch (error) {
    if (error instanceof UsageError) {
      console.error(`${error.message}\n\n${usage(command ? [command] : commands)}`);
      return 2;
    }
    if (!(error instanceof HostError || error instanceof Refusal)) throw error;
    console.error(error.message);
    return 1;
  }
}

Deno.exitCode = await main(Deno.args);
