/** How often a player has played each mode, and how far they have come in it. */

import type { Setup } from "../../engine/replay.ts";
import type { Run } from "../../engine/run.ts";
import type { Player } from "../data/players.ts";
import { read, write } from "../data/storage.ts";

interface Played {
  readonly games: number;
  /** The highest level, wave or round reached. */
  readonly level?: number;
}

type ModeIds = Pick<Setup, "game" | "mode">;

const playedKey = (player: Player, { game, mode }: ModeIds): string =>
  `of.${player.key}.played.${game}.${mode}`;

function played(player: Player, ids: ModeIds): Played {
  return read<Played>(playedKey(player, ids), { games: "number" }) ?? { games: 0 };
}

export function gamesPlayed(player: Player, ids: ModeIds): number {
  return played(player, ids).games;
}

export function levelReached(player: Player, ids: ModeIds): number {
  return played(player, ids).level ?? 1;
}

export function notePlayed(player: Player, run: Run): void {
  const before = played(player, run.setup);
  const level = Math.max(before.level ?? 1, run.rules.levels?.current(run.state) ?? 1);
  const games = before.games + (run.outcome ? 1 : 0);
  if (run.outcome || level > (before.level ?? 1)) {
    write(playedKey(player, run.setup), { games, level });
  }
}
