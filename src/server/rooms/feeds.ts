/** Passes a round's inputs on: everyone's to a big screen, and a few rivals' to a phone. */

import { encodeLog, type InputLog } from "../../engine/round.ts";
import type { SeatInputs } from "../../protocol/room.ts";
import { type Peer, tell } from "./round.ts";

/** Who follows which seats, and how much of each they have been sent. */
export interface Feeds {
  /** Each pair is a seat, and the step from which its inputs are wanted. */
  follow(peer: Peer, seats: readonly (readonly [number, number])[]): void;
  drop(peer: Peer): void;
  /** Sends what is new to those peers whose turn it is, or to all. */
  flush(all: boolean): void;
}

/** A big screen gets news at every flush, and a phone at one in this many. */
const PHONE_FLUSHES = 3;
/** A screen that comes late gets the runs so far over several flushes, of about this size. */
const FLUSH_CHARACTERS = 8000;

/** There is one log for each seat. */
export function createFeeds(seed: number, logs: readonly InputLog[]): Feeds {
  const feeds = new Map<Peer, { turn: number; sent: Map<number, number> }>();
  let flushes = 0;

  return {
    follow(peer, seats) {
      const turn = feeds.get(peer)?.turn ?? feeds.size % PHONE_FLUSHES;
      feeds.set(peer, { turn, sent: new Map(seats) });
    },
    drop: (peer) => feeds.delete(peer),
    flush(all) {
      flushes++;
      for (const [peer, { turn, sent }] of feeds) {
        if (!all && !peer.big && turn !== flushes % PHONE_FLUSHES) continue;
        const runs: SeatInputs[] = [];
        let size = 0;
        for (const [seat, from] of sent) {
          if (from >= logs[seat].length || size > FLUSH_CHARACTERS) continue;
          const track = encodeLog(logs[seat], from);
          size += track.length;
          runs.push([seat, from, track]);
          sent.set(seat, logs[seat].length);
        }
        if (runs.length > 0) tell([peer], { type: "runs", seed, runs });
      }
    },
  };
}
