/** Listens for HTTP, and stops without cutting off a request. */

import { setTimeout as sleep } from "node:timers/promises";
import { problem } from "./api/answering.ts";
import { HostError, reasonOf, Refusal } from "./failures.ts";
import type { Settings } from "./settings.ts";

/** How long a stop waits for requests in flight. Docker kills a container after 10 s. */
const GRACE_MS = 8000;
const RETRY_SECONDS = 5;

export interface Listener {
  readonly port: number;
  /** Turns new requests away, and resolves once those in flight are answered or out of time. */
  stop(): Promise<void>;
}

/** Throws a `HostError` if the address cannot be had. */
export function listen(
  { host, port }: Settings,
  handler: Deno.ServeHandler<Deno.NetAddr>,
): Listener {
  const inFlight = new Set<Promise<Response>>();
  let stopping = false;

  const serve: typeof handler = (request, info) => {
    if (stopping) return problem(new Refusal(503, "The server is stopping.", RETRY_SECONDS));
    const response = handler(request, info);
    if (response instanceof Response) return response;
    inFlight.add(response);
    return response.finally(() => inFlight.delete(response));
  };

  try {
    const http = Deno.serve({ hostname: host, port, onListen(): void {} }, serve);
    return {
      port: http.addr.port,
      async stop(): Promise<void> {
        stopping = true;
        // Deno's own shutdown would cut off a body that is still arriving.
        const ended = Promise.allSettled(inFlight).then(() => http.shutdown());
        await Promise.race([ended, sleep(GRACE_MS, undefined, { ref: false })]);
      },
    };
  } catch (error) {
    throw new HostError(
      error instanceof Deno.errors.AddrInUse
        ? `Port ${port} is already in use. Stop what is using it, or set another PORT.`
        : `Cannot listen on HOST ${host} and PORT ${port}: ${reasonOf(error)}`,
    );
  }
}
