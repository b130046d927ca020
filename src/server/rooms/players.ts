/** Finds or makes the player behind a secret, for a room. */

import type { RoomMember } from "../../protocol/room.ts";
import { because } from "../../protocol/room_reasons.ts";
import { Refusal } from "../failures.ts";
import { NO_CHANGES } from "../store/changes.ts";
import { ensurePlayer, type Player, playerWith } from "../store/players.ts";
import type { Store } from "../store/store.ts";

function asMember({ id, name, hidden }: Player): RoomMember {
  if (!hidden) return { player: id, name };
  throw new Refusal(403, because.barredFromRooms(), { code: "removed" });
}

/** The key's player, if it has one. Throws a 403 for one whom the host has hidden. */
export async function identifyPlayer(store: Store, key: string): Promise<RoomMember | undefined> {
  const player = await store.read((sql) => playerWith(sql, key));
  return player && asMember(player);
}

/** The key's player, who is made if the key is new and the host's rules allow. */
export async function registerPlayer(
  store: Store,
  key: string,
  name?: string,
  invitation?: string,
  beforeMaking?: () => void,
): Promise<RoomMember> {
  const known = await identifyPlayer(store, key);
  if (known) return known;
  beforeMaking?.();
  return asMember(await store.write((sql) => ensurePlayer(sql, key, name, invitation), NO_CHANGES));
}
