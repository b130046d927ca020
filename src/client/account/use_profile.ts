/** What the server has of a player: their groups, and whether they are listed. */

import { ReadFailure } from "../../pages/boards/read.ts";
import type { Me } from "../../protocol/answers.ts";
import { syncPlayer } from "../data/connection.ts";
import type { Player } from "../data/players.ts";
import { type Live, readOnline, useLive } from "../ui/use_live.ts";

/** Only another of the player's own devices can change it. */
const POLL_MS = 30_000;

/** With these the server says that it does not have the player. */
const ABSENT = [404, 410];

async function loadProfile(player: Player): Promise<{ me?: Me }> {
  if (!player.id || player.deleted) return {};
  syncPlayer(player);
  try {
    return { me: await readOnline<Me>("/me", player.secret) };
  } catch (error) {
    if (error instanceof ReadFailure && ABSENT.includes(error.status)) return {};
    throw error;
  }
}

export function useProfile(player: Player): Live<{ me?: Me }> {
  return useLive({
    key: `/me ${player.key}`,
    load: () => loadProfile(player),
    everyMs: POLL_MS,
    watching: player.id,
  });
}
