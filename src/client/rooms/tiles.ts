/** Chooses whose runs are on show for someone who watches a round. */

import type { LiveStanding } from "../../live/session.ts";

/**
 * The seat on each tile next. Those who still play come before those who are out, and then the
 * better score. Whoever stays on show keeps their tile, and keeps it against an equal.
 */
export function nextTiles(
  live: readonly LiveStanding[],
  shown: readonly (number | undefined)[],
): (number | undefined)[] {
  const isIdle = ({ out, silent }: LiveStanding): number => Number(out || silent);
  const isHidden = ({ seat }: LiveStanding): number => Number(!shown.includes(seat));
  const best = [...live]
    .sort((a, b) => isIdle(a) - isIdle(b) || a.place - b.place || isHidden(a) - isHidden(b))
    .slice(0, shown.length).map(({ seat }) => seat);
  const newcomers = best.filter((seat) => !shown.includes(seat));
  return shown.map((seat) => seat !== undefined && best.includes(seat) ? seat : newcomers.shift());
}
