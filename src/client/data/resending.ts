/** Sends a player's runs again to a server that has restored a backup, or has lost them. */

import type { Me } from "../../protocol/answers.ts";
import { flushOutbox } from "./outbox.ts";
import { findPlayer, type Player } from "./players.ts";
import { saveProfile } from "./profile.ts";
import { replayText, scoresOf, updateScore } from "./scores.ts";
import { read, write } from "./storage.ts";

/** What the server said of the player last time. */
type Heard = Partial<Pick<Me, "player" | "listed" | "restored">>;

/** A phone's clock may be this far ahead of the server's. */
const CLOCK_SLACK_MS = 60_000;

/**
 * Compares the server's answer with its last. `me` is left out if it does not know the player. Gives
 * whether it may have lost something. The server counts each run once, so too many does no harm.
 */
export async function resendLost(asker: Player, me?: Me): Promise<boolean> {
  const record = `of.${asker.key}.heard`;
  const last = read<Heard>(record, {}) ?? { player: asker.id };
  const forgotten = !me || (last.player !== undefined && last.player !== me.player);
  const restored = me?.restored !== undefined && me.restored !== last.restored;
  let listed = me?.listed;
  // The runs must not make public again a player who had left the boards.
  if (forgotten && last.listed === false && listed !== false) {
    if (!(await saveProfile({ ...asker, id: me?.player }, { listed: false })).ok) return false;
    listed = false;
  }
  if (!findPlayer(asker.key)) return false;
  const heard: Heard = { player: me?.player, listed, restored: me?.restored ?? last.restored };
  if (forgotten || restored) {
    const before = forgotten ? Infinity : Date.parse(heard.restored!) + CLOCK_SLACK_MS;
    for (const score of scoresOf(asker.key)) {
      const due = score.status === "refused" || (score.status === "sent" && score.at < before);
      if (due && replayText(score)) updateScore(score, { status: "waiting", why: undefined });
    }
    flushOutbox();
  }
  if (JSON.stringify(heard) !== JSON.stringify(last)) write(record, heard);
  return forgotten || restored;
}
