/** How a round in play is shown: the order of its players, and whose runs are on the tiles. */

import { TICKS_PER_SECOND } from "../../engine/ticks.ts";
import type { LiveStanding } from "../../live/session.ts";
import { withPlaces } from "../../protocol/room.ts";

/**
 * For a mode that is scored by time. Those who are still alive differ only by when their inputs
 * arrived, so they are shown level, rather than swapping places several times a second.
 */
export function withSurvivorsLevel(live: readonly LiveStanding[]): LiveStanding[] {
  const isAlive = ({ out, silent }: LiveStanding): boolean => !out && !silent;
  const longest = Math.max(0, ...live.filter(isAlive).map(({ score }) => score));
  const level = longest - longest % TICKS_PER_SECOND;
  const rows = [...live].sort((a, b) => a.seat - b.seat)
    .map((row) => isAlive(row) ? { ...row, score: level } : row);
  return withPlaces(rows, (a, b) => Number(isAlive(b)) - Number(isAlive(a)) || b.score - a.score);
}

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
