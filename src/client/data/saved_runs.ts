/** Runs that were left unfinished: one for each player, mode and kind of origin. */

import type { Setup } from "../../engine/replay.ts";
import { read, readAll, remove, type Shape, write } from "./storage.ts";

export interface SavedRun {
  /** The replay so far. */
  readonly replay: string;
  /** The page that it was played on. */
  readonly address: string;
  readonly seed: number;
  readonly at: number;
}

const SHAPE: Shape = { replay: "string", address: "string", seed: "number", at: "number" };

type Slot = Pick<Setup, "game" | "mode" | "origin">;

function keyOf(owner: string, { game, mode, origin }: Slot): string {
  return `of.${owner}.paused.${game}.${mode}.${origin.kind}`;
}

export function saveRun(owner: string, setup: Setup, replay: string, address: string): void {
  write(keyOf(owner, setup), { replay, address, seed: setup.seed, at: Date.now() });
}

/** The run that waits in the place where this one would be saved. */
export function savedRun(owner: string, slot: Slot): SavedRun | undefined {
  return read<SavedRun>(keyOf(owner, slot), SHAPE);
}

/** Forgets this run, but not another that a second tab has saved in its place. */
export function dropSavedRun(owner: string, setup: Slot & Pick<Setup, "seed">): void {
  if (savedRun(owner, setup)?.seed === setup.seed) remove(keyOf(owner, setup));
}

export function latestSavedRun(owner: string, game: string): SavedRun | undefined {
  return readAll<SavedRun>(`of.${owner}.paused.${game}.`, SHAPE).sort((a, b) => b.at - a.at)[0];
}
