/**
 * Answers polls of the boards from the cache, before `node:http` reads them. Most requests are
 * such polls, and `node:http` would spend twice as long on each as all the rest together.
 *
 * It takes only a whole, plain GET that arrives in one piece while the connection is idle. All other
 * bytes go on to `node:http` untouched, so that alone decides where any other request ends.
 */

import type { Server } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";

const MAX_POLL_BYTES = 4096;
const POLL = /^GET (\/api\/[!-~]+) HTTP\/1\.1(\r\n(?:[\w-]+:[\t -~]*\r\n)+)\r\n$/;
/** Headers that give a request a body, or change what becomes of its connection. */
const NOT_PLAIN =
  /\n(?:content-length|transfer-encoding|upgrade|expect|connection(?!: keep-alive\r))/i;
const HOST = /\nhost: ([\w.:[\]-]+)\r/i;
const IF_NONE_MATCH = /\nif-none-match:(.*)/i;

/** A whole HTTP response, or nothing if the request must be routed. It never rejects. */
type Kept = string | undefined;
export type AnswerPoll = (url: string, ifNoneMatch: string | undefined) => Kept | Promise<Kept>;

interface Connection {
  /** Requests that `node:http` has begun and not yet answered. */
  pending: number;
  /** Whether it has answered all that it was given. It gets the first, to start its time-outs. */
  idle: boolean;
  hear(bytes: Buffer): void;
}

function keptAnswer(bytes: Buffer, answer: AnswerPoll): Kept | Promise<Kept> {
  const poll = bytes.length <= MAX_POLL_BYTES && POLL.exec(bytes.toString("latin1"));
  if (!poll) return undefined;
  const [, target, headers] = poll;
  const host = HOST.exec(headers)?.[1];
  if (!host || NOT_PLAIN.test(headers)) return undefined;
  return answer(`http://${host}${target}`, IF_NONE_MATCH.exec(headers)?.[1]);
}

/** Stands between the socket and the listener with which `node:http` parses it. */
function intercept(socket: Socket, answer: AnswerPoll): Connection {
  const [parse] = socket.listeners("data") as Connection["hear"][];

  function settle(bytes: Buffer, kept: Kept): void {
    if (kept) socket.write(kept);
    else {
      connection.idle = false;
      parse(bytes);
    }
  }

  const connection: Connection = {
    pending: 0,
    idle: false,
    hear(bytes): void {
      // `node:http` knows how to hold back a sender who does not read.
      const mayAnswer = connection.idle && !socket.writableNeedDrain;
      const kept = mayAnswer ? keptAnswer(bytes, answer) : undefined;
      if (!(kept instanceof Promise)) return settle(bytes, kept);
      socket.pause();
      kept.then((late) => {
        if (!socket.writable) return;
        socket.resume();
        settle(bytes, late);
      });
    },
  };
  // Left alone, the parser reads the socket natively. Node lets go of it so for any listener of
  // `data`; Deno must be told.
  (socket as Socket & { parser: { unconsume(): void } }).parser.unconsume();
  socket.off("data", parse).on("data", connection.hear);
  return connection;
}

/** Call it before any other listener for `upgrade` is added. */
export function answerPolls(http: Server, answer: AnswerPoll): void {
  const connections = new WeakMap<Duplex, Connection>();
  http.on("connection", (socket) => connections.set(socket, intercept(socket, answer)));
  http.on("upgrade", (_, socket) => socket.off("data", connections.get(socket)!.hear));
  http.on("request", (incoming, outgoing) => {
    const connection = connections.get(incoming.socket)!;
    connection.pending++;
    // A request that was refused early still has some of its body to come.
    outgoing.on("finish", () => connection.idle = --connection.pending === 0 && incoming.complete);
  });
}
