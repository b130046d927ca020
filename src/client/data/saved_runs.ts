/** Runs that were left unfinished: one for each player, mode, kind of origin and opponent. */

import type { Setup } from "../../engine/replay.ts";
import { firstOpenDay } from "../../protocol/periods.ts";
import { now } from "./clock.ts";
import { keysUnder, read, readAll, remove, type Shape, write } from "./storage.ts";

/** All that a run needs to go on, whatever has happened since. */
export interface SavedRun {
  /** The replay so far. */
  readonly replay: string;
  /** The page that it was played on. */
  readonly address: string;
  readonly seed: number;
  readonly at: number;
  /** The run whose ghost is raced. The first release did not keep it. */
  readonly rival?: SavedRival;
}

export interface SavedRival {
  readonly kind: "player" | "best" | "house" | "replay";
  /** A player's. */
  readonly name?: string;
  readonly replay: string;
}

const SHAPE: Shape = { replay: "string", address: "string", seed: "number", at: "number" };

interface Slot extends Pick<Setup, "game" | "mode" | "origin"> {
  /** The skill of the house, if it plays the second seat. */
  readonly house?: string;
}

const prefixOf = (owner: string, { game, mode }: Pick<Slot, "game" | "mode">): string =>
  `of.${owner}.paused.${game}.${mode}.`;

/** A replay starts FORMAT.GAME.MODE.REVISION.SEED.ORIGIN. Its decoder loads only with a game. */
export function headOf({ replay }: SavedRun): { mode: string; origin: string } {
  const [, , mode, , , origin] = replay.split(".", 6);
  return { mode, origin };
}

/** The server takes no run of a challenge that has closed. */
function isOpen(saved: SavedRun): boolean {
  const { origin } = headOf(saved);
  return origin === "fresh" || origin === "race" || origin >= firstOpenDay(now());
}

function houseOf(saved: SavedRun): string | undefined {
  const isForTwo = saved.replay.split(".").length > 7;
  return isForTwo ? /[?&]house=(beginner|casual|expert)\b/.exec(saved.address)?.[1] : undefined;
}

/** The keys of a slot's run. The first release kept games against the house with those of friends. */
function keysOf(owner: string, slot: Slot): string[] {
  return keysUnder(prefixOf(owner, slot) + slot.origin.kind).filter((key) => {
    const saved = read<SavedRun>(key, SHAPE);
    return saved && houseOf(saved) === slot.house;
  });
}

export function saveRun(owner: string, slot: Slot, run: Omit<SavedRun, "at">): void {
  const keyFor = (house?: string): string =>
    prefixOf(owner, slot) + slot.origin.kind + (house ? `.${house}` : "");
  const key = keyFor(slot.house);
  const before = read<SavedRun>(key, SHAPE);
  if (before && houseOf(before) !== slot.house) write(keyFor(houseOf(before)), before);
  write(key, { ...run, at: Date.now() });
  for (const other of keysOf(owner, slot)) if (other !== key) remove(other);
}

/** The run that waits in the place where this one would be saved. */
export function savedRun(owner: string, slot: Slot): SavedRun | undefined {
  return keysOf(owner, slot).map((key) => read<SavedRun>(key, SHAPE)!).find(isOpen);
}

/** Forgets this run, but not another that a second tab has saved in its place. */
export function dropSavedRun(owner: string, slot: Slot & Pick<Setup, "seed">): void {
  for (const key of keysOf(owner, slot)) {
    if (read<SavedRun>(key, SHAPE)!.seed === slot.seed) remove(key);
  }
}

/** Of a game, or of one of its modes. */
export function latestSavedRun(owner: string, game: string, mode?: string): SavedRun | undefined {
  const prefix = mode ? prefixOf(owner, { game, mode }) : `of.${owner}.paused.${game}.`;
  return readAll<SavedRun>(prefix, SHAPE).filter(isOpen).sort((a, b) => b.at - a.at)[0];
}
