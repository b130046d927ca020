/**
 * Listens for HTTP, and stops without cutting off a request.
 *
 * It is `node:http`, since only that hands a WebSocket's bytes to `ws`, which can limit a message.
 * The sockets of `Deno.serve` hold even one of 60 MB before the program hears of it. The price is
 * speed, which `polls.ts` wins back for the commonest request.
 */

import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { problem } from "../api/answering.ts";
import { HostError, reasonOf, Refusal } from "../failures.ts";
import { log } from "../process/log.ts";
import { readRequest, writeResponse } from "./node_messages.ts";
import { type AnswerPoll, answerPolls } from "./polls.ts";
import type { Settings } from "../process/settings.ts";

/** How long a stop waits for requests in flight. Docker kills a container after 10 s. */
const GRACE_MS = 8000;
const RETRY_SECONDS = 5;
/** Longer than a proxy keeps a quiet connection, so that it never sends into one that is closing. */
const KEEP_ALIVE_MS = 150_000;
const MAX_HEADER_BYTES = 64 * 1024;
/** A whole school may connect in the same moment. */
const BACKLOG = 4096;

/** Who is at the other end. Routes find it in Hono's `env`. */
export interface ConnectionInfo {
  readonly remoteAddr: { readonly hostname: string };
}

export interface Handler {
  (request: Request, info: ConnectionInfo): Promise<Response>;
  readonly poll: AnswerPoll;
}

/** Takes over the connection of a request for a WebSocket. */
export type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

export interface Listener {
  readonly port: number;
  /** Turns new requests away, and resolves once those in flight are answered or out of time. */
  stop(): Promise<void>;
}

/** Throws a `HostError` if the address cannot be had. */
export async function listen(
  { host, port }: Settings,
  handler: Handler,
  upgrade: Upgrade,
): Promise<Listener> {
  const inFlight = new Set<Promise<void>>();
  let stopping = false;

  async function respond(incoming: IncomingMessage): Promise<Response> {
    if (stopping) {
      throw new Refusal(503, "The server is stopping.", { retrySeconds: RETRY_SECONDS });
    }
    const hostname = incoming.socket.remoteAddress;
    if (!hostname) throw new Refusal(400, "The connection has closed.");
    return await handler(await readRequest(incoming), { remoteAddr: { hostname } });
  }

  function serve(incoming: IncomingMessage, outgoing: ServerResponse): void {
    const answered = respond(incoming).catch(problem)
      .then((response) => writeResponse(response, outgoing))
      .finally(() => inFlight.delete(answered));
    inFlight.add(answered);
  }

  const http = createServer({
    keepAliveTimeout: KEEP_ALIVE_MS,
    maxHeaderSize: MAX_HEADER_BYTES,
    requireHostHeader: false,
    // `curl --http2` and Java's client offer another upgrade, and must get a plain answer.
    shouldUpgradeCallback: ({ headers }) => headers.upgrade?.toLowerCase() === "websocket",
  }, serve);
  answerPolls(http, (url, ifNoneMatch) => stopping ? undefined : handler.poll(url, ifNoneMatch));
  http.on("upgrade", upgrade);

  try {
    await once(http.listen({ host, port, backlog: BACKLOG }), "listening");
  } catch (error) {
    throw new HostError(
      (error as NodeJS.ErrnoException).code === "EADDRINUSE"
        ? `Port ${port} is already in use. Stop what is using it, or set another PORT.`
        : `Cannot listen on HOST ${host} and PORT ${port}: ${reasonOf(error)}`,
    );
  }
  // As when the process has no file descriptor left for a new connection.
  http.on("error", (error) => log(`error: ${reasonOf(error)}`));
  return {
    port: (http.address() as AddressInfo).port,
    async stop(): Promise<void> {
      stopping = true;
      await Promise.race([Promise.all(inFlight), sleep(GRACE_MS, undefined, { ref: false })]);
      http.close().closeAllConnections();
    },
  };
}
