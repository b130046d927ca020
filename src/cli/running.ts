/** Picks the command, runs it, and reports how it went. */

import { VERSION } from "../environment.ts";
import { HostError, Refusal } from "../server/failures.ts";
import { type CliCommand, readArguments, synopsis, UsageError } from "./command.ts";

function describe(command: CliCommand): string {
  return `  ${synopsis(command)}\n      ${command.summary}`;
}

function usage(shown: readonly CliCommand[]): string {
  return `Usage: deno task swerve COMMAND\n\n${shown.map(describe).join("\n")}`;
}

/** Gives the exit status. */
export async function runCommand(
  commands: readonly CliCommand[],
  [name = "help", ...args]: string[],
): Promise<number> {
  const command = commands.find((command) => command.name === name);
  if ([name, args[0]].some((word) => word === "--help" || word === "-h") || name === "help") {
    console.log(usage(command ? [command] : commands));
    return 0;
  }
  if (name === "--version") {
    console.log(VERSION);
    return 0;
  }
  try {
    if (!command) throw new UsageError(`There is no command "${name}".`);
    if (!command.store) await Deno.permissions.revoke({ name: "write" });
    const connects = command.net || (command.store && Deno.env.get("DATABASE_URL"));
    if (!connects) await Deno.permissions.revoke({ name: "net" });
    const result = await command.run(...readArguments(command, args));
    if (typeof result === "number") return result;
    console.log(result);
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
