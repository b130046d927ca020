/** Keeps one socket to a room open: it pings, notices a dead one, and connects again. */

import type { ServerMessage } from "../protocol/room.ts";
import type { ClientMessage } from "../protocol/room_requests.ts";
import type { ServerClock } from "./clock.ts";

const PING_MS = 2000;
/** The first pings come sooner, so that the clock is good before a countdown ends. */
const QUICK_PINGS = 4;
/** A socket that has been silent this long is given up, though it may look open. */
const DEAD_MS = 6000;
const RETRY_MS = { first: 250, most: 2000 };

/** What is needed of a WebSocket. */
export interface Socket {
  send(text: string): void;
  close(): void;
}

/** What a socket reports. One that fails to open reports `closed`. */
export interface SocketListener {
  opened(): void;
  heard(text: string): void;
  closed(): void;
}

/** The network and the time, which a test replaces. */
export interface Platform {
  /** Milliseconds on a steady clock. */
  now(): number;
  random(): number;
  connect(url: string, listener: SocketListener): Socket;
  /** Tells whether a plain request to this address is answered well. */
  probe(url: string, tell: (answered: boolean) => void): void;
  /** Gives a way to stop. */
  every(ms: number, action: () => void): () => void;
}

/** All of it is there on plain HTTP, and in Deno. */
export const WEB_PLATFORM: Platform = {
  now: () => performance.now(),
  random: Math.random,
  connect(url, listener) {
    const socket = new WebSocket(url);
    socket.onopen = listener.opened;
    socket.onmessage = ({ data }) => listener.heard(data);
    socket.onclose = listener.closed;
    return socket;
  },
  probe(url, tell) {
    fetch(url, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(DEAD_MS) })
      .then(({ ok }) => tell(ok), () => tell(false));
  },
  every(ms, action) {
    const timer = setInterval(action, ms);
    return () => clearInterval(timer);
  },
};

/** `heard` gets every message but the pongs, and `lost` each failed or dead socket. */
export interface ConnectionOptions {
  readonly url: string;
  /** Any address that the same server answers cheaply. */
  readonly probeUrl: string;
  readonly platform: Platform;
  readonly clock: ServerClock;
  /** The first message on each new socket. */
  readonly hello: ClientMessage;
  heard(message: ServerMessage): void;
  lost(): void;
}

/** A socket that has been replaced is never heard from again. */
export interface Connection {
  /** With no open socket, the message is dropped. */
  send(message: ClientMessage): void;
  /** Call it several times a second. */
  tend(): void;
  /** Opens a new socket now, in place of any other. */
  connect(): void;
  /** Closes the socket, and opens none until `connect`. */
  disconnect(): void;
}

/** It opens nothing until `connect`. */
export function createConnection(options: ConnectionOptions): Connection {
  const { platform, clock } = options;
  let current: { socket?: Socket; open: boolean } | undefined;
  let retryAt = Infinity;
  let retryMs = RETRY_MS.first;
  let heardAt = 0;
  let pingedAt = 0;
  let pings = 0;
  /** A proxy chooses among servers by the address, so another address may reach the right one. */
  let misses = 0;
  /**
   * Firefox waits longer after each failed handshake, up to a minute. So once one has failed, the
   * next is made only when the server has answered a plain request.
   */
  let mustProbe = false;

  function send(message: ClientMessage): void {
    if (current?.open) current.socket?.send(JSON.stringify(message));
  }

  function ping(): void {
    pingedAt = platform.now();
    pings++;
    send({ type: "ping", sent: pingedAt });
  }

  function disconnect(): void {
    const old = current;
    current = undefined;
    retryAt = Infinity;
    old?.socket?.close();
  }

  function lose(): void {
    mustProbe = !current?.open;
    disconnect();
    // A whole class loses the server at once, and must not come back at once.
    retryAt = platform.now() + retryMs * (0.5 + platform.random() / 2);
    retryMs = Math.min(2 * retryMs, RETRY_MS.most);
    options.lost();
  }

  function hear(message: ServerMessage): void {
    heardAt = platform.now();
    if (message.type === "welcome") retryMs = RETRY_MS.first;
    if (message.type === "error" && message.code === "room-elsewhere") misses++;
    if (message.type === "pong") clock.hear(message.sent, message.now);
    else options.heard(message);
  }

  function connect(): void {
    disconnect();
    heardAt = platform.now();
    if (!mustProbe) return openSocket();
    const attempt = { open: false };
    current = attempt;
    platform.probe(options.probeUrl, (answered) => {
      if (current !== attempt) return;
      if (answered) openSocket();
      else lose();
    });
  }

  function openSocket(): void {
    mustProbe = false;
    heardAt = platform.now();
    pings = 0;
    const url = misses > 0 ? `${options.url}?try=${misses}` : options.url;
    const socket = platform.connect(url, {
      opened() {
        if (current !== attempt) return;
        attempt.open = true;
        // Its pong comes before the welcome, so no round is ever seen without the server's time.
        ping();
        send(options.hello);
      },
      heard: (text) => current === attempt && hear(JSON.parse(text)),
      closed: () => current === attempt && lose(),
    });
    const attempt = { socket, open: false };
    current = attempt;
  }

  function tend(): void {
    const now = platform.now();
    if (!current) {
      if (now >= retryAt) connect();
    } else if (now - heardAt > DEAD_MS) {
      lose();
    } else if (current.open && (pings < QUICK_PINGS || now - pingedAt >= PING_MS)) {
      ping();
    }
  }

  return { send, tend, connect, disconnect };
}
