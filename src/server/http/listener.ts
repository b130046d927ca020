/**
 * Listens for HTTP, and stops without cutting off a request.
 *
 * It is `node:http`, since only that hands a WebSocket's bytes to `ws`, which can limit a message.
 * The sockets of `Deno.serve` hold even one of 60 MB before the program hears of it.
 */

import { getRequestListener, RequestError } from "@hono/node-server";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { because } from "../../protocol/reasons.ts";
import { problem } from "../api/answering.ts";
import { HostError, reasonOf, Refusal } from "../failures.ts";
import { log } from "../process/log.ts";
import type { Settings } from "../process/settings.ts";
import { answerOutside, enterArcade } from "./mount.ts";

/** How long a stop waits for requests in flight. Docker kills a container after 10 s. */
const GRACE_MS = 8000;
const RETRY_SECONDS = 5;
/** Longer than a proxy keeps a quiet connection, so that it never sends into one that is closing. */
const KEEP_ALIVE_MS = 150_000;
const MAX_HEADER_BYTES = 64 * 1024;
/** A whole school may connect in the same moment. */
const BACKLOG = 4096;
/** Each holds memory until its sender reads. Browsers and proxies send one at a time. */
const MAX_UNANSWERED = 16;
/** How much of a refused body is read and dropped before its connection is closed. */
const DROPPED = { bytes: 8 * 1024 * 1024, ms: 30_000 };

/** Who is at the other end. Routes find it in Hono's `env`. */
export interface ConnectionInfo {
  readonly remoteAddr: { readonly hostname: string };
}

export type Handler = (request: Request, info: ConnectionInfo) => Promise<Response>;

/** Takes over the connection of a request for a WebSocket. */
export type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

export interface Listener {
  readonly port: number;
  /** Turns new requests away, and resolves once those in flight are answered or out of time. */
  stop(): Promise<void>;
}

/**
 * Lets the sender of a refused body finish, and so read the answer. The adapter would close after
 * half a second, by when a proxy may have given the connection to another player.
 */
function dropRest(incoming: IncomingMessage): void {
  const close = (): void => void incoming.socket.destroy();
  const timer = setTimeout(close, DROPPED.ms);
  let bytes = 0;
  incoming.on("end", () => clearTimeout(timer)).removeAllListeners("data");
  incoming.on("data", ({ length }) => (bytes += length) > DROPPED.bytes && close()).resume();
}

function failureAnswer(error: unknown): Response {
  if (!(error instanceof RequestError)) return problem(error);
  return problem(new Refusal(400, "The request's method, address or headers are not valid."));
}

/** Throws a `HostError` if the address cannot be had. */
export async function listen(
  { host, port, root }: Settings,
  handler: Handler,
  upgrade: Upgrade,
): Promise<Listener> {
  const unanswered = new Map<Socket, number>();
  let stopping = false;

  const answer = getRequestListener((request, { incoming }) => {
    if (stopping) {
      throw new Refusal(503, because.stopping(), { retrySeconds: RETRY_SECONDS });
    }
    const hostname = incoming.socket.remoteAddress;
    if (!hostname) throw new Refusal(400, "The connection has closed.");
    return handler(request, { remoteAddr: { hostname } });
  }, { hostname: "localhost", errorHandler: failureAnswer, autoCleanupIncoming: false });

  function serve(incoming: IncomingMessage, outgoing: ServerResponse): void {
    const { socket } = incoming;
    const waiting = unanswered.get(socket) ?? 0;
    if (socket.destroyed || waiting >= MAX_UNANSWERED) return void socket.destroy();
    unanswered.set(socket, waiting + 1);
    outgoing.on("finish", () => {
      if (!unanswered.has(socket)) return;
      unanswered.set(socket, unanswered.get(socket)! - 1);
      if (!incoming.complete) dropRest(incoming);
    });
    if (enterArcade(incoming, root)) answer(incoming, outgoing);
    else answerOutside(incoming, outgoing, root);
  }

  const http = createServer({
    keepAliveTimeout: KEEP_ALIVE_MS,
    maxHeaderSize: MAX_HEADER_BYTES,
    requireHostHeader: false,
    // `curl --http2` and Java's client offer another upgrade, and must get a plain answer.
    shouldUpgradeCallback: ({ headers }) => headers.upgrade?.toLowerCase() === "websocket",
  }, serve);
  http.on("connection", (socket) => socket.on("close", () => unanswered.delete(socket)));
  http.on("upgrade", (request, socket, head) => {
    if (enterArcade(request, root)) upgrade(request, socket, head);
    else socket.destroy();
  });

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
      const deadline = Date.now() + GRACE_MS;
      while (unanswered.values().some(Boolean) && Date.now() < deadline) await sleep(10);
      http.close().closeAllConnections();
    },
  };
}
