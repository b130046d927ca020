/** The way into rooms from an address: reads a code, and limits the guesses at one. */

import { LRUCache } from "lru-cache";
import { readRoomCode } from "../../protocol/room.ts";
import { because } from "../../protocol/room_reasons.ts";
import { Refusal } from "../failures.ts";
import { limit } from "../http/limits.ts";

/** There are 64 million codes. */
export const GUESSES = { of: "wrong room codes from this address", atOnce: 300, perSecond: 0.2 };

/** Past this many pairs of an address and a code that it knows, the oldest are forgotten. */
const MAX_KNOWN = 50_000;

/** Every look-up of a code by an outsider goes through it. */
export interface Entrance {
  /** Notes that the address knows the code. It is then let in whatever else it has guessed. */
  remember(address: string, code: string): void;
  /** Looks a typed code up, and counts a miss. An empty address is the server's own. */
  enter<Found>(
    address: string,
    typed: string,
    find: (code: string) => Promise<Found>,
  ): Promise<Found>;
}

/** The answer to a code that is wrong, or whose room is gone. */
export function noRoom(): Refusal {
  return new Refusal(404, because.noRoom(), { code: "no-room" });
}

/** With nothing spent and nothing known. */
export function createEntrance(now: () => number): Entrance {
  const guesses = limit(GUESSES, now);
  const known = new LRUCache<string, true>({ max: MAX_KNOWN });

  function remember(address: string, code: string): void {
    known.set(`${address} ${code}`, true);
  }

  return {
    remember,
    async enter(address, typed, find) {
      const code = readRoomCode(typed);
      if (!code) throw noRoom();
      if (!address || known.has(`${address} ${code}`)) return await find(code);
      // It is charged first, so that guesses made all at once are counted too.
      guesses.admit(address, 1);
      const found = await find(code).catch((error) => {
        const missed = error instanceof Refusal && error.code === "no-room";
        if (!missed) guesses.charge(address, -1);
        throw error;
      });
      guesses.charge(address, -1);
      remember(address, code);
      return found;
    },
  };
}
