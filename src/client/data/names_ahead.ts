/** The names just ahead of a player on a mode's all-time board, as this device last saw them. */

import { compareResults } from "../../engine/about.ts";
import { type GameMode, newestRevision, slug } from "../../engine/modes.ts";
import type { Board, BoardEntry } from "../../protocol/answers.ts";
import { call } from "./api.ts";
import { findPlayer } from "./players.ts";
import { tenBest } from "./scores.ts";
import { read, write } from "./storage.ts";

/** Half of them are above the player: enough for a run that leaps ahead. */
const ROWS = 40;

export type NameAhead = Pick<BoardEntry, "rank" | "name" | "score" | "ticks">;

interface Seen {
  readonly revision: number;
  readonly names: readonly NameAhead[];
}

const keyOf = (owner: string, { game, mode }: GameMode): string =>
  `of.${owner}.ahead.${game.id}.${mode.id}`;

function lastSeen(owner: string, gameMode: GameMode): Seen | undefined {
  return read<Seen>(keyOf(owner, gameMode), { revision: "number", names: "object" });
}

/** Those whom the player's best fresh run does not beat, nearest first. */
export function namesAhead(owner: string, gameMode: GameMode): NameAhead[] {
  const { game, mode } = gameMode;
  const seen = lastSeen(owner, gameMode);
  if (seen?.revision !== newestRevision(mode) || !Array.isArray(seen.names)) return [];
  const [best] = tenBest(owner, game.id, mode);
  return seen.names
    .filter((name) => !best || compareResults(mode.ranking ?? "points", name, best) <= 0);
}

/** Looks at the board again: around the player, or at its top if they are not on it. */
export async function refreshNamesAhead(owner: string, gameMode: GameMode): Promise<void> {
  const id = findPlayer(owner)?.id;
  const path = `/boards/${slug(gameMode)}?limit=${ROWS}`;
  let answer = await call<Board>(id ? `${path}&around=${id}` : path);
  if (id && answer.ok && answer.value?.entries?.length === 0) answer = await call<Board>(path);
  const player = findPlayer(owner);
  if (!answer.ok || !answer.value?.entries || !player) return;
  const { revision, entries } = answer.value;
  const own = entries.findIndex((entry) => entry.player === player.id);
  const names = entries.slice(0, own < 0 ? undefined : own).reverse()
    .map(({ rank, name, score, ticks }) => ({ rank, name, score, ticks }));
  const seen: Seen = { revision, names };
  if (JSON.stringify(seen) !== JSON.stringify(lastSeen(owner, gameMode))) {
    write(keyOf(owner, gameMode), seen);
  }
}
