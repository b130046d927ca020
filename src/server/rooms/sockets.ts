/** The WebSocket at `/api/v1/rooms/CODE/socket`, and the limits on connections. */

import type { Duplex } from "node:stream";
// @ts-types="@types/ws"
import { type WebSocket, WebSocketServer } from "ws";
import { MAX_MESSAGE_BYTES } from "../../protocol/room.ts";
import { because } from "../../protocol/room_reasons.ts";
import { senderAddress } from "../http/address.ts";
import { Refusal } from "../failures.ts";
import { type Limits, networkOf } from "../http/limits.ts";
import type { Upgrade } from "../http/listener.ts";
import type { Settings } from "../process/settings.ts";
import { NO_CHANGES } from "../store/changes.ts";
import type { Work } from "../store/database.ts";
import { playersOfDevice } from "../store/devices.ts";
import type { Store } from "../store/store.ts";
import { badMessage, type Conversation, converse } from "./conversation.ts";
import { identifyPlayer, registerPlayer } from "./players.ts";
import type { Rooms } from "./rooms.ts";

const PATH = /^\/api\/v1\/rooms\/([^/?]+)\/socket(?:\?|$)/;

const MAX_CONNECTIONS = 5000;
const MAX_CONNECTIONS_OF_ADDRESS = 2000;
/** A phone pings every 2 s. A connection that is silent for this long, or up to twice, is closed. */
const SILENCE_MS = 8000;
/** A reader that is this far behind is dropped. */
const MAX_UNSENT_BYTES = 256 * 1024;
/** How long a closing socket has to deliver its last words. Nothing is read from it meanwhile. */
const LINGER_MS = 1000;

/** No client splits a message this finely, and each piece takes memory of its own. */
const PIECES = { maxFragments: 256, maxBufferedChunks: 1024 };

function turnAway(socket: Duplex, status: string): void {
  socket.on("error", () => {});
  socket.end(`HTTP/1.1 ${status}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`, () => {
    socket.destroy();
  });
}

/** `ws` would read on until the other end closed, however much it sent first. */
function hangUp(socket: Duplex): void {
  socket.on("resume", () => socket.pause()).pause();
  Deno.unrefTimer(setTimeout(() => socket.destroy(), LINGER_MS));
}

/** Takes every request for a WebSocket, and answers 404 at any other address. */
export function roomSockets(
  rooms: Rooms,
  { store, limits }: { store: Store; limits: Limits },
  settings: Settings,
): Upgrade {
  const server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_MESSAGE_BYTES,
    ...PIECES,
  });
  const ofAddress = new Map<string, number>();
  let connections = 0;

  function count(address: string, change: number): void {
    connections += change;
    const held = (ofAddress.get(address) ?? 0) + change;
    if (held > 0) ofAddress.set(address, held);
    else ofAddress.delete(address);
  }

  function admit(address: string): void {
    limits.addressReads.admit(address, 1);
    const held = ofAddress.get(address) ?? 0;
    if (connections <= MAX_CONNECTIONS && held <= MAX_CONNECTIONS_OF_ADDRESS) return;
    throw new Refusal(429, because.tooManyConnections(), {
      code: "too-many-connections",
    });
  }

  function talk(ws: WebSocket, socket: Duplex, address: string, typed: string): Conversation {
    return converse({
      send(text) {
        if (ws.bufferedAmount > MAX_UNSENT_BYTES) ws.terminate();
        else ws.send(text);
      },
      close() {
        ws.close();
        hangUp(socket);
      },
    }, {
      now: rooms.now,
      room: () => rooms.entrance.enter(address, typed, rooms.open),
      identify: async (key) => (await identifyPlayer(store, key))?.player ?? null,
      async register(key, name, invitation, device) {
        // Only a new player costs the address, which a whole school may share.
        limits.playerRequests.admit(key, 1);
        const charge = (): void => limits.addressWrites.admit(address, 1);
        const member = await registerPlayer(store, key, name, invitation, charge);
        if (!device) return member;
        const note: Work<string[]> = (sql) => playersOfDevice(sql, device, member.player);
        return { ...member, sameDevice: await store.write(note, NO_CHANGES) };
      },
    });
  }

  function serve(ws: WebSocket, socket: Duplex, address: string, typed: string): void {
    const conversation = talk(ws, socket, address, typed);
    const watchdog = setInterval(conversation.checkAlive, SILENCE_MS);
    count(address, 1);
    ws.on("message", (data, isBinary) => {
      if (isBinary) conversation.refuse(badMessage("A message must be text."));
      else conversation.hear(data.toString());
    });
    ws.on("ping", conversation.hearFrame).on("pong", conversation.hearFrame);
    // `ws` has said why in its closing frame: too large a message, or a broken frame.
    ws.on("error", () => {
      hangUp(socket);
      conversation.closed();
    });
    ws.on("close", () => {
      clearInterval(watchdog);
      count(address, -1);
      conversation.closed();
    });
    try {
      admit(address);
    } catch (error) {
      conversation.refuse(error);
    }
  }

  return (request, socket, head) => {
    const typed = request.url?.match(PATH)?.[1];
    const peer = request.socket.remoteAddress;
    if (!typed || !peer) return turnAway(socket, "404 Not Found");
    const forwarded = request.headers["x-forwarded-for"]?.toString();
    const address = networkOf(senderAddress(peer, forwarded, settings));
    server.handleUpgrade(request, socket, head, (ws) => serve(ws, socket, address, typed));
  };
}
