/** Fetches a game's screen parts. */

import type { Human } from "../../engine/human.ts";
import { findMode, type GameMode } from "../../engine/modes.ts";
import type { Revisions } from "../../engine/rules.ts";
import { catalog } from "../../games/catalog.ts";
import type { Screen } from "../../stage/cartridge.ts";
import type { Seating } from "../../stage/device.ts";
import { DEFAULT_KEYS } from "../../stage/keys.ts";
import { preferences } from "../data/preferences.ts";
import { loadCartridge } from "./cartridges.ts";

/** A mode with its screen parts loaded. */
export interface LoadedMode extends GameMode {
  readonly revisions: Revisions;
  readonly screen: Screen;
  readonly loadHuman?: () => Promise<Human>;
}

/** Why there is nothing to play, in words for the player. */
export class NothingToPlay extends Error {}

/** Without a mode's word, the game's first. Throws `NothingToPlay` for an unknown game or mode. */
export async function loadMode(ids: { game?: string; mode?: string | null }): Promise<LoadedMode> {
  const found = findMode(catalog, ids);
  if (!found) throw new NothingToPlay("This arcade has no such game.");
  const { game, mode, entry } = found;
  const cartridge = (await loadCartridge(entry)).default;
  const { revisions, loadHuman } = cartridge;
  return { game, mode, revisions, screen: cartridge.screen(mode.id), loadHuman };
}

/** Which key and finger does what, when this many people play at this device. */
export function seatingFor({ controls }: Screen, players: number): Seating {
  const { keys, buttons } = preferences();
  return { controls, players, keys: { ...DEFAULT_KEYS, ...keys }, arrows: buttons };
}
