/** The scenery of the Tour's worlds, which a player can use in a game's other modes. */

import { read, write } from "./storage.ts";

/** So many medals in one of the Tour's worlds unlock its scenery for the game's other modes. */
export const SCENERY_MEDALS = 12;

const sceneryKey = (owner: string, game: string): string => `of.${owner}.scenery.${game}`;

/** The world whose scenery the player has chosen for a game, if any. */
export function sceneryOf(owner: string, game: string): number | undefined {
  return read<{ world: number }>(sceneryKey(owner, game), { world: "number" })?.world;
}

export function toggleScenery(owner: string, game: string, world: number): void {
  write(sceneryKey(owner, game), sceneryOf(owner, game) === world ? {} : { world });
}
