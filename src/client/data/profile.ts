/** Keeps the device's record of a player in step with the server's. */

import type { Me } from "../../protocol/answers.ts";
import type { MeRequest } from "../../protocol/requests.ts";
import { type Answer, call } from "./api.ts";
import { findPlayer, type Player, updatePlayer } from "./players.ts";

/**
 * Takes the server's id and name. `asker` is the player as they were when the request left: an
 * answer from before a rename must not undo it.
 */
export function adoptProfile(asker: Player, { player: id, name, named }: Me): void {
  const player = findPlayer(asker.key);
  const renamed = asker.renamed || player?.renamed || player?.name !== asker.name;
  if (renamed) return updatePlayer(asker.key, { id });
  // A name that has changed since may be the one that the host had not allowed.
  const nameRefused = name === asker.name ? player?.nameRefused : undefined;
  updatePlayer(asker.key, { id, name, named, nameRefused });
}

/** Changes a player on the server. With no change, it makes sure that the server knows them. */
export async function saveProfile(player: Player, change: MeRequest = {}): Promise<Answer<Me>> {
  // A known player's name is left alone: another of their phones may have changed it.
  const body: MeRequest = { name: player.id ? undefined : player.name, ...change };
  const answer = await call<Me>("/me", { method: "PATCH", secret: player.secret, body });
  if (answer.ok) adoptProfile(player, answer.value);
  return answer;
}
