/** The server's time, as well as pings can tell it. */

/** The quickest of this many answers is believed, since a delay on one way only misleads. */
const SAMPLES = 8;
/** A smaller error is made up gradually, at this share of the time that passes. */
const MAX_SLEW_MS = 250;
const SLEW = 0.05;

/** Its time never jumps for a small correction, so neither does the game. */
export interface ServerClock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Takes a pong: the local time at which its ping left, and the server's time in it. */
  hear(sent: number, serverTime: number): void;
  /** Of the latest pong. */
  roundTripMs(): number;
}

/** `local` is any steady clock, in milliseconds. */
export function createServerClock(local: () => number): ServerClock {
  let samples: { offset: number; roundTrip: number }[] = [];
  let target: number | undefined;
  let offset = 0;
  let readAt = local();

  function now(): number {
    const time = local();
    const most = (time - readAt) * SLEW;
    offset += Math.max(-most, Math.min(most, (target ?? offset) - offset));
    readAt = time;
    return time + offset;
  }

  return {
    now,
    hear(sent, serverTime) {
      now();
      const roundTrip = readAt - sent;
      const latest = { offset: serverTime + roundTrip / 2 - readAt, roundTrip };
      // Two samples that cannot both be right mean that one of the clocks has jumped.
      samples = samples.slice(1 - SAMPLES).filter((sample) =>
        Math.abs(sample.offset - latest.offset) <= (sample.roundTrip + roundTrip) / 2
      );
      samples.push(latest);
      const best = samples.reduce((a, b) => a.roundTrip < b.roundTrip ? a : b);
      if (target === undefined || Math.abs(best.offset - offset) > MAX_SLEW_MS) {
        offset = best.offset;
      }
      target = best.offset;
    },
    roundTripMs: () => samples.at(-1)?.roundTrip ?? 0,
  };
}
