/** The commands that run the server. */

import { launchServer } from "../server/process/launch.ts";
import type { CliCommand } from "./command.ts";

export const servingCommands: readonly CliCommand[] = [
  {
    name: "serve",
    operands: [],
    summary: "Runs the server, until Ctrl+C or SIGTERM.",
    run: () => launchServer(),
  },
];
