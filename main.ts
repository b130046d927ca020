/** Runs the server until it is told to stop. `swerve serve` starts this with few permissions. */

import { noteOrigin } from "./src/server/http/address.ts";
import { banner, firstHostLink } from "./src/server/process/banner.ts";
import { HostError } from "./src/server/failures.ts";
import { log, logWritten } from "./src/server/process/log.ts";
import { startServer } from "./src/server/server.ts";
import { readSettings } from "./src/server/process/settings.ts";
import { endWithLauncher, onStopSignal } from "./src/server/process/signals.ts";

const told = new Promise<void>(onStopSignal);
endWithLauncher();

try {
  const settings = readSettings();
  const server = await startServer(settings);
  await noteOrigin(settings, server.port);
  await logWritten();
  // Anywhere but in a terminal, what is printed is a log, which must hold no key.
  const hostLink = Deno.stdout.isTerminal()
    ? await firstHostLink(server.store, settings)
    : undefined;
  console.log(banner(settings, server.port, hostLink));
  await told;
  log("Stopping, once the requests in flight are answered.");
  await server.stop();
  log("Stopped.");
  await logWritten();
  Deno.exit(0);
} catch (error) {
  if (!(error instanceof HostError)) throw error;
  await logWritten();
  console.error(`Swerve cannot start. ${error.message}`);
  Deno.exit(1);
}
