/** Fetches a game's screen parts. */

import type { Human } from "../../engine/human.ts";
import { COURSE_MODE, findMode, type GameMode } from "../../engine/modes.ts";
import type { Revisions } from "../../engine/rules.ts";
import { catalog } from "../../games/catalog.ts";
import type { Screen } from "../../stage/cartridge.ts";
import type { Seating } from "../../stage/device.ts";
import { DEFAULT_KEYS } from "../../stage/keys.ts";
import { sceneryOf } from "../data/scenery.ts";
import { currentPlayer } from "../data/players.ts";
import { preferences } from "../data/preferences.ts";
import { recoverable } from "../ui/recover.ts";
import { loadCartridge } from "./cartridges.ts";
import { say } from "./words.ts";

/** A mode with its screen parts loaded. */
export interface LoadedMode extends GameMode {
  readonly revisions: Revisions;
  readonly screen: Screen;
  readonly loadHuman?: () => Promise<Human>;
}

/** Why there is nothing to play, in words for the player. */
export class NothingToPlay extends Error {}

interface ModeIds {
  readonly game?: string;
  /** Left out, the game's first. */
  readonly mode?: string | null;
  /** In the mode `course`, the course's code. */
  readonly course?: string;
}

/** Throws `NothingToPlay` for an unknown game or mode, and a `CourseError` for a bad course. */
export async function loadMode(ids: ModeIds): Promise<LoadedMode> {
  const found = findMode(catalog, ids);
  if (!found) throw new NothingToPlay(say.noSuchGame());
  const { game, mode, entry } = found;
  if (mode === COURSE_MODE) {
    const { courseParts, loadCourses } = await recoverable(import("./courses.ts"));
    return { game, mode, ...courseParts(await loadCourses(entry), ids.course ?? "") };
  }
  const cartridge = (await recoverable(loadCartridge(entry))).default;
  const { revisions } = cartridge;
  const loadHuman = cartridge.loadHuman && (() => recoverable(cartridge.loadHuman!()));
  return { game, mode, revisions, screen: cartridge.screen(mode.id), loadHuman };
}

/** The same mode, in the Tour's scenery if the player has chosen one and it can be fetched. */
export async function inChosenScenery(loaded: LoadedMode): Promise<LoadedMode> {
  const { game, mode } = loaded;
  const world = sceneryOf(currentPlayer().key, game.id);
  if (world === undefined) return loaded;
  const cartridge = (await loadCartridge(findMode(catalog, { game: game.id })!.entry)).default;
  const screen = await cartridge.loadScenery?.(mode.id, world).catch(() => undefined);
  return screen ? { ...loaded, screen } : loaded;
}

/** Which key and finger does what, when this many people play at this device. */
export function seatingFor({ controls }: Screen, players: number): Seating {
  const { keys, buttons } = preferences();
  return { controls, players, keys: { ...DEFAULT_KEYS, ...keys }, arrows: buttons };
}
