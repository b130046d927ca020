/** Chooses whose runs a phone shows: the nearest rivals as ghosts, and the leader once it is out. */

import { MAX_FOLLOWED } from "../protocol/room.ts";
import type { LiveStanding } from "./session.ts";

function isPlaying({ out, silent }: LiveStanding): boolean {
  return !out && !silent;
}

/**
 * The seats to show as ghosts next. A new ghost costs its inputs so far, and a field of ghosts that
 * come and go is hard to read, so one at most gives way to a nearer rival.
 */
export function nearestRivals(
  live: readonly LiveStanding[],
  ownSeat: number,
  shown: readonly number[],
): number[] {
  const ownScore = live.find(({ seat }) => seat === ownSeat)?.score ?? 0;
  const distance = ({ score }: LiveStanding): number => Math.abs(score - ownScore);
  const rivals = live.filter((row) => row.seat !== ownSeat && isPlaying(row))
    .sort((a, b) => distance(a) - distance(b));
  const kept = rivals.filter(({ seat }) => shown.includes(seat));
  const others = rivals.filter(({ seat }) => !shown.includes(seat));
  const farthest = kept[MAX_FOLLOWED - 1];
  if (farthest && others.length > 0 && distance(others[0]) < distance(farthest)) kept.pop();
  return [...kept, ...others].slice(0, MAX_FOLLOWED).map(({ seat }) => seat);
}

/** The seat to watch: the best who still plays. The one being watched keeps a shared place. */
export function leadingSeat(live: readonly LiveStanding[], watched?: number): number | undefined {
  const playing = live.filter(isPlaying);
  const leaders = playing.filter(({ place }) => place === playing[0].place);
  return (leaders.find(({ seat }) => seat === watched) ?? leaders[0])?.seat;
}
