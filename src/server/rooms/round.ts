/** What a room asks of its connections, and of a round of either kind. */

import type { LiveRound, ServerMessage } from "../../protocol/room.ts";
import type { ClientMessage } from "../../protocol/room_requests.ts";
import type { Refusal } from "../failures.ts";
import type { StoredResult } from "../store/rooms.ts";

/** One connection to a room. */
export interface Peer {
  /** Null until its secret has a player. */
  player: string | null;
  readonly big: boolean;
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

/** Sends one message to any number of peers. */
export function tell(peers: Iterable<Peer>, message: ServerMessage): void {
  const text = JSON.stringify(message);
  for (const peer of peers) peer.send(text);
}

/** The last of a round's players gets one point, and each place above that one more. */
export function pointsFor(place: number, players: number): number {
  return players - place + 1;
}
