/** Keeps the device's record of a player in step with the server's. */

import type { Me } from "../../protocol/answers.ts";
import type { MeRequest } from "../../protocol/requests.ts";
import { type Answer, call } from "./api.ts";
import { findPlayer, type Player, updatePlayer } from "./players.ts";

/** Takes the server's id and name, unless a new name is still on its way there. */
export function adoptProfile({ key }: Player, { player: id, name }: Me): void {
  const player = findPlayer(key);
  if (!player) return;
  const kept = player.renamed ? player.name : name;
  if (player.id !== id || player.name !== kept) updatePlayer(key, { id, name: kept });
}

/** Changes a player on the server. With no change, it makes sure that the server knows them. */
export async function saveProfile(player: Player, change: MeRequest = {}): Promise<Answer<Me>> {
  // A known player's name is left alone: another of their phones may have changed it.
  const body: MeRequest = { name: player.id ? undefined : player.name, ...change };
  const answer = await call<Me>("/me", { method: "PATCH", secret: player.secret, body });
  if (answer.ok) adoptProfile(player, answer.value);
  return answer;
}
