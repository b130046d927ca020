/**
 * A client's two places in a duel's time. Its player runs ahead of the referee, by just enough that
 * a press arrives before its step closes. The rival is drawn behind, from steps that have arrived.
 */

import { STEP_MS } from "./messages.ts";

/** Two seconds of pings, and of closed steps. */
const PING_SAMPLES = 20;
const STEP_SAMPLES = 120;

/** A sample this far beyond the median was a stall, which no margin should try to cover. */
const MAX_JITTER_MS = 60;

/**
 * On a quicker line the player still runs this far ahead of the rival. Seeing a swerve sooner wins
 * Dodge 'Em, so without it whoever lives nearer the server would win more often.
 */
const MIN_LEAD_MS = 85;

/** A round trip that is longer than this is a weak connection. */
const WEAK_MS = 250;

/** The player's time is stretched by at most this share, which nobody feels. */
const MAX_STRETCH = 0.04;

/** Further from its place than this, the player's time stands still or leaps. */
const MAX_AHEAD_STEPS = 3;
const MAX_BEHIND_STEPS = 8;

/** The rival catches up at no more than this speed, so as never to jump. */
const MAX_RIVAL_SPEED = 3;

/** How one way of the connection has been: each sample is one clock at arrival less the other. */
function createDelays(limit: number): { add(ms: number): void; usual(): number; worst(): number } {
  const samples: number[] = [];
  const sorted: number[] = [];
  const countUpTo = (ms: number): number => sorted.findLastIndex((sample) => sample <= ms) + 1;
  const usual = (): number => sorted[(sorted.length - 1) >> 1] ?? 0;
  return {
    add(ms) {
      sorted.splice(countUpTo(ms), 0, ms);
      if (samples.push(ms) > limit) sorted.splice(sorted.indexOf(samples.shift()!), 1);
    },
    usual,
    worst: () => sorted[countUpTo(usual() + MAX_JITTER_MS) - 1] ?? 0,
  };
}

/** Turns the local clock into the referee's. */
export interface DuelClock {
  /** A ping that left at `sentAt` here arrived at `arrivedAt` there. */
  measureUp(sentAt: number, arrivedAt: number): void;
  /** What was due to leave at `sentAt` there arrived at `arrivedAt` here. */
  measureDown(sentAt: number, arrivedAt: number): void;
  /** The referee's time that the player is at. A message that is sent now arrives by then. */
  ahead(now: number): number;
  /** The referee's time up to which all its messages will be here by now. */
  behind(now: number): number;
  isWeak(): boolean;
}

export function createDuelClock(): DuelClock {
  const up = createDelays(PING_SAMPLES);
  const down = createDelays(STEP_SAMPLES);
  let pinged = false;
  const behind = (now: number): number => now - down.worst();
  return {
    measureUp(sentAt, arrivedAt) {
      up.add(arrivedAt - sentAt);
      pinged = true;
    },
    measureDown: (sentAt, arrivedAt) => down.add(arrivedAt - sentAt),
    ahead: (now) => Math.max(behind(now) + MIN_LEAD_MS, pinged ? now + up.worst() : -Infinity),
    behind,
    isWeak: () => pinged && up.usual() + down.usual() > WEAK_MS,
  };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The player's place in steps, `ms` later, drawn toward where it should be. It never goes back. */
export function followAhead(place: number, target: number, ms: number): number {
  const steps = ms / STEP_MS;
  const error = target - (place + steps);
  if (error > MAX_BEHIND_STEPS) return target;
  const next = place + steps * (1 + clamp(error / 20, -MAX_STRETCH, MAX_STRETCH));
  return Math.max(place, Math.min(next, target + MAX_AHEAD_STEPS));
}

/** The same for the rival's place, which changes its speed but never leaps. */
export function followBehind(place: number, target: number, ms: number): number {
  const steps = ms / STEP_MS;
  const error = target - (place + steps);
  return place + steps * clamp(1 + error / 10, 0, MAX_RIVAL_SPEED);
}
