/** How much a player or an address may ask of the server. The manual states these figures. */

import { LRUCache } from "lru-cache";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { because } from "../../protocol/reasons.ts";
import { Refusal } from "../failures.ts";

const HOUR_TICKS = 60 * 60 * TICKS_PER_SECOND;
const MIB = 1024 * 1024;

/**
 * A run within both of these is ordinary. Longer ones are read, checked and counted apart, so that
 * no abuse of them delays or refuses an ordinary one, even from the same address.
 */
export const ORDINARY_RUN = { ticks: HOUR_TICKS / 6, bytes: 32 * 1024 };

/** Past this many senders, those least recently seen are forgotten. */
const MAX_SENDERS = 50_000;

export interface Allowance {
  /** What is counted, and whose, as the refusal says it. */
  readonly of: string;
  readonly atOnce: number;
  readonly perSecond: number;
}

export const ALLOWANCES = {
  playerRequests: { of: "requests from this player", atOnce: 120, perSecond: 1 },
  addressWrites: { of: "changes from this address", atOnce: 6000, perSecond: 50 },
  addressReads: { of: "requests from this address", atOnce: 6000, perSecond: 200 },
  /** Counted in runs, since an export or a change of listing goes through all of a player's. */
  playerHistory: { of: "exports and changes of listing", atOnce: 20_000, perSecond: 20 },
  playerTicks: {
    of: "hours of play from this player",
    atOnce: 24 * HOUR_TICKS,
    perSecond: 10 * TICKS_PER_SECOND,
  },
  addressLongTicks: {
    of: "hours of long runs from this address",
    atOnce: 500 * HOUR_TICKS,
    perSecond: 200 * TICKS_PER_SECOND,
  },
  /** These three are counted in bytes of the store. */
  playerBytes: { of: "runs to keep from this player", atOnce: 8 * MIB, perSecond: 500 },
  addressBytes: { of: "runs to keep from this address", atOnce: 128 * MIB, perSecond: 12_000 },
  addressLongBytes: {
    of: "long runs to keep from this address",
    atOnce: 32 * MIB,
    perSecond: 1000,
  },
} satisfies Record<string, Allowance>;

export interface Limit {
  /** Throws a 429 if the sender has nothing left. Else takes the cost, which may leave a debt. */
  admit(sender: string, cost: number): void;
  /** Takes a cost that was known only afterwards. */
  charge(sender: string, cost: number): void;
}

export type Limits = Record<keyof typeof ALLOWANCES, Limit>;

/** A token bucket for each sender, kept as the moment at which it is full again. */
export function limit(allowance: Allowance, clock = (): number => performance.now()): Limit {
  const unitMs = 1000 / allowance.perSecond;
  const fullAt = new LRUCache<string, number>({ maxSize: MAX_SENDERS, sizeCalculation: () => 1 });

  function owedMs(sender: string): number {
    return Math.max(0, (fullAt.get(sender) ?? 0) - clock());
  }
  function charge(sender: string, cost: number): void {
    fullAt.set(sender, clock() + owedMs(sender) + cost * unitMs);
  }
  function admit(sender: string, cost: number): void {
    const wait = Math.ceil((owedMs(sender) - (allowance.atOnce - 1) * unitMs) / 1000);
    if (wait > 0) {
      // Which limit it was matters only to programs.
      const why = {
        ...because.tooMuch({ seconds: wait }),
        detail: `Too many ${allowance.of}. Try again in ${wait} s.`,
      };
      throw new Refusal(429, why, {
        retrySeconds: wait,
      });
    }
    charge(sender, cost);
  }
  return { admit, charge };
}

/** Every limit, with nothing spent. */
export function startLimits(): Limits {
  const limits = Object.entries(ALLOWANCES).map(([name, allowance]) => [name, limit(allowance)]);
  return Object.fromEntries(limits);
}

/** What counts as one address. An IPv6 subscriber has a whole /64 to choose from. */
export function networkOf(address: string): string {
  if (!address.includes(":")) return address;
  const [head, tail = []] = address.split("::").map((half) => half ? half.split(":") : []);
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16)).join(":");
}
