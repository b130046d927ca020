/** The commands that run the server: as its settings say, or on the internet through Tailscale. */

import { HostError } from "../server/failures.ts";
import { launchServer } from "../server/process/launch.ts";
import { readSettings } from "../server/process/settings.ts";
import { onStopSignal } from "../server/process/signals.ts";
import type { CliCommand } from "./command.ts";
import { funnelOrigin, openFunnel } from "./tailscale.ts";

const LOOPBACK = "127.0.0.1";

/** So that the funnel cannot put some other program on the internet. */
function holdPort(port: number): Deno.TcpListener {
  try {
    return Deno.listen({ hostname: LOOPBACK, port });
  } catch {
    throw new HostError(`Port ${port} cannot be had. Stop what is using it, or set another PORT.`);
  }
}

async function share(): Promise<number> {
  const origin = await funnelOrigin();
  const stopping = new AbortController();
  using _ = onStopSignal(() => stopping.abort());
  const held = holdPort(readSettings().port);
  const { port } = held.addr;
  await using funnel = await openFunnel(port, stopping.signal).finally(() => held.close());
  const env = { HOST: LOOPBACK, PORT: `${port}`, PUBLIC_URL: origin, TRUST_PROXY: "loopback" };
  let complaint: string | undefined;
  const status = await launchServer(env, funnel.closed.then((said) => complaint = said));
  if (complaint === undefined || stopping.signal.aborted) return status;
  throw new HostError(`The funnel has closed, so the arcade has stopped. ${complaint}`);
}

export const servingCommands: readonly CliCommand[] = [
  {
    name: "serve",
    operands: [],
    summary: "Run the server, until Ctrl+C or SIGTERM.",
    run: () => launchServer(),
  },
  {
    name: "share",
    operands: [],
    summary: "Run it on the internet, at a lasting HTTPS address, through your Tailscale Funnel.",
    net: true,
    run: share,
  },
];
