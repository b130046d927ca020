/** What a room asks of its connections, and of a round of either kind. */

import { type LiveRound, type ServerMessage, withPlaces } from "../../protocol/room.ts";
import type { ClientMessage } from "../../protocol/room_requests.ts";
import { refusalFor } from "../api/answering.ts";
import type { Refusal } from "../failures.ts";
import type { StoredResult } from "../store/rooms.ts";

/** One connection to a room. */
export interface Peer {
  /** Null until its secret has a player. */
  player: string | null;
  readonly big: boolean;
  /** It has a secret, and is no big screen. */
  readonly canPlay: boolean;
  /** Takes a `ServerMessage` as JSON. */
  send(text: string): void;
  /** Says why, and closes. The room must have let the peer go already. */
  close(reason: Refusal): void;
}

/** A message for the round that its seed names. */
export type RoundMessage = Extract<ClientMessage, { seed: number }>;

/** A seat is given for the connection that plays it, and left out for one that watches. */
export interface Round {
  readonly info: LiveRound;
  attach(peer: Peer, seat: number | undefined): void;
  detach(peer: Peer, seat: number | undefined, now: number): void;
  /** Throws a `Refusal`, and then has changed nothing. */
  receive(peer: Peer, seat: number | undefined, message: RoundMessage, now: number): void;
  /** Lets time pass, and sends what is due. */
  advance(now: number): void;
  /** The seat's player has left the room for good. */
  withdraw(seat: number, now: number): void;
  /** Brings the round to an early end. */
  skip(now: number): void;
  /** Best first, once it is over. Late inputs make a new list. */
  results(): readonly StoredResult[] | undefined;
}

/** What a connection is told of a failure. `id` is that of the command that failed. */
export function errorMessage(error: unknown, id?: number): ServerMessage & { type: "error" } {
  const { code, message, why } = refusalFor(error);
  return { type: "error", code, ...why, detail: message, id };
}

/** Sends one message to any number of peers. */
export function tell(peers: Iterable<Peer>, message: ServerMessage): void {
  const text = JSON.stringify(message);
  for (const peer of peers) peer.send(text);
}

/**
 * A round's rows in order. The last place earns one point, and each above it one more. Rows that do
 * not count come after the rest, and earn none.
 */
export function placed<Row>(
  rows: readonly Row[],
  counts: (row: Row) => boolean,
  compare: (a: Row, b: Row) => number,
): (Row & { place: number; points: number })[] {
  const order = (a: Row, b: Row): number =>
    counts(a) && counts(b) ? compare(a, b) : Number(counts(b)) - Number(counts(a));
  return withPlaces(rows, order)
    .map((row) => ({ ...row, points: counts(row) ? rows.length - row.place + 1 : 0 }));
}
