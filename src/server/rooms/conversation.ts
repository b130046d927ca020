/** Reads one connection's messages, within limits, and takes them to its room. */

import { nameProblem, normalizeName } from "../../protocol/name.ts";
import { ROOM_PROTOCOL, type ServerMessage } from "../../protocol/room.ts";
import { because } from "../../protocol/room_reasons.ts";
import { ClientMessage } from "../../protocol/room_requests.ts";
import { refusalFor } from "../api/answering.ts";
import { checkInput } from "../api/reading.ts";
import { hash } from "../codes.ts";
import { Refusal } from "../failures.ts";
import { limit } from "../http/limits.ts";
import { type Arrival, checkJoin } from "./members.ts";
import type { Room } from "./room.ts";
import { errorMessage, type Peer } from "./round.ts";

/** A duel's phone sends 70 a second at most, and after a stall several seconds' worth at once. */
const MESSAGES = { of: "messages", atOnce: 600, perSecond: 100 };
/** What counts as one more message. */
const COSTLY_CHARACTERS = 200;
/** A command, or a request for a run so far, counts as this many. */
const COSTLY_MESSAGE = 20;

/** What a conversation needs of the server. Each throws a `Refusal`. A key is a secret's hash. */
export interface Reception {
  now(): number;
  room(): Promise<Room>;
  /** The key's player, if it has one. */
  identify(key: string): Promise<string | null>;
  /** The key's player, who is made if the key is new. */
  register(key: string, name?: string, invitation?: string, device?: string): Promise<Arrival>;
}

/** A socket, as a conversation uses it. */
export interface Line {
  send(text: string): void;
  close(): void;
}

/** What a socket tells of its side. Nothing here throws. */
export interface Conversation {
  hear(text: string): void;
  /** Counts a frame that holds no message. */
  hearFrame(): void;
  /** Closes a connection that is not in its room, or has said nothing since the last call. */
  checkAlive(): void;
  /** Says why, and closes. */
  refuse(error: unknown): void;
  /** The socket has closed. */
  closed(): void;
}

type Message<Type> = Extract<ClientMessage, { type: Type }>;

/** A refusal that also closes the connection. */
export function badMessage(detail: string): Refusal {
  return new Refusal(400, detail, { code: "bad-message" });
}

/** The message in a text, or throws a `Refusal` that names the first bad field. */
export function readMessage(text: string): ClientMessage {
  try {
    return checkInput(ClientMessage, JSON.parse(text));
  } catch (error) {
    throw badMessage(error instanceof Refusal ? error.message : "The message is not JSON.");
  }
}

function isCostly(message: ClientMessage): boolean {
  if (message.type === "duel") return message.message.kind === "sync";
  return message.type !== "inputs" && message.type !== "ping";
}

/** The first message must be a `ping` or the `hello`. */
export function converse(line: Line, reception: Reception): Conversation {
  const { now } = reception;
  const allowance = limit(MESSAGES, now);
  let inside: { room: Room; peer: Peer } | undefined;
  let key: string | undefined;
  let device: string | undefined;
  let greeted = false;
  let open = true;
  let heard = false;

  function send(message: ServerMessage): void {
    line.send(JSON.stringify(message));
  }

  function close(error: unknown): void {
    if (!open) return;
    open = false;
    send({ ...errorMessage(error), closing: true });
    line.close();
  }

  function closed(): void {
    open = false;
    inside?.room.disconnect(inside.peer, now());
  }

  function refuse(error: unknown): void {
    close(error);
    closed();
  }

  /** A phone may be out of turn through no fault of its own, and stays connected. */
  function fail(error: unknown, id?: number): void {
    const refusal = refusalFor(error);
    if (refusal.code === "bad-message" || refusal.status === 500) return refuse(refusal);
    send(errorMessage(refusal, id));
  }

  async function greet(hello: Message<"hello">): Promise<void> {
    const { version, secret, big = false } = hello;
    if (version !== ROOM_PROTOCOL) {
      throw new Refusal(400, because.roomVersion(), { code: "wrong-version" });
    }
    key = secret && hash(secret.toLowerCase());
    device = hello.device;
    const player = key ? await reception.identify(key) : null;
    const room = await reception.room();
    if (!open) return;
    const peer: Peer = { player, big, canPlay: Boolean(key) && !big, send: line.send, close };
    room.connect(peer, now());
    inside = { room, peer };
  }

  async function join(room: Room, peer: Peer, message: Message<"join">): Promise<void> {
    if (!key) throw new Refusal(401, "A player needs a secret to join.");
    checkJoin(room.stored, peer.player);
    const name = normalizeName(message.name ?? "");
    const problem = name && nameProblem(name);
    if (problem) throw new Refusal(400, problem, { code: "bad-name" });
    const member = await reception.register(
      key,
      name || undefined,
      message.invitation ?? undefined,
      device,
    );
    if (open) room.join(peer, member, message.id, now());
  }

  function dispatch(message: ClientMessage): void {
    if (message.type === "ping") return send({ type: "pong", sent: message.sent, now: now() });
    if (message.type === "hello") {
      if (greeted) throw badMessage("A connection says hello once.");
      greeted = true;
      greet(message).catch(refuse);
      return;
    }
    if (!inside) throw badMessage("Send hello, and wait for the welcome.");
    const { room, peer } = inside;
    if (message.type === "join") {
      join(room, peer, message).catch((error) => fail(error, message.id));
    } else if ("id" in message) room.command(peer, message, now());
    else room.receive(peer, message, now());
  }

  return {
    hear(text) {
      if (!open) return;
      heard = true;
      let message: ClientMessage;
      try {
        allowance.admit("", 1 + text.length / COSTLY_CHARACTERS);
        message = readMessage(text);
      } catch (error) {
        return refuse(error);
      }
      if (isCostly(message)) allowance.charge("", COSTLY_MESSAGE);
      try {
        dispatch(message);
      } catch (error) {
        fail(error, "id" in message ? message.id : undefined);
      }
    },
    hearFrame() {
      try {
        allowance.admit("", 1);
      } catch (error) {
        refuse(error);
      }
    },
    checkAlive() {
      if (!heard || !inside) refuse(new Refusal(408, "The connection was silent for too long."));
      heard = false;
    },
    refuse,
    closed,
  };
}
