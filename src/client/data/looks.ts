/** The hats and trails that a player's medals have unlocked, and which of them they use. */

import { rankedModes } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import type { LookId } from "../../stage/looks.ts";
import { tourMedals } from "./course_scores.ts";
import { medalsCounted } from "./scores.ts";
import { read, write } from "./storage.ts";

export interface Look {
  readonly id: LookId;
  readonly kind: "hat" | "trail";
  /** How many medals unlock it. */
  readonly medals: number;
}

/** In the order that they are earned. The last takes as many medals as the whole Tour has. */
export const LOOKS: readonly Look[] = [
  { id: "partyHat", kind: "hat", medals: 1 },
  { id: "bubbles", kind: "trail", medals: 2 },
  { id: "cap", kind: "hat", medals: 3 },
  { id: "hearts", kind: "trail", medals: 5 },
  { id: "topHat", kind: "hat", medals: 7 },
  { id: "notes", kind: "trail", medals: 9 },
  { id: "wizardHat", kind: "hat", medals: 11 },
  { id: "stars", kind: "trail", medals: 14 },
  { id: "rainbows", kind: "trail", medals: 17 },
  { id: "crown", kind: "hat", medals: 20 },
  { id: "leaves", kind: "trail", medals: 30 },
  { id: "chefHat", kind: "hat", medals: 42 },
  { id: "snowflakes", kind: "trail", medals: 56 },
  { id: "pirateHat", kind: "hat", medals: 72 },
  { id: "flowers", kind: "trail", medals: 90 },
  { id: "vikingHelmet", kind: "hat", medals: 110 },
  { id: "bolts", kind: "trail", medals: 135 },
  { id: "propeller", kind: "hat", medals: 160 },
  { id: "flames", kind: "trail", medals: 190 },
  { id: "halo", kind: "hat", medals: 220 },
  { id: "gems", kind: "trail", medals: 255 },
  { id: "trophy", kind: "hat", medals: 288 },
];

export type Worn = Partial<Record<Look["kind"], LookId>>;

/** What a player last chose, and how many medals they had then. */
interface Choice extends Worn {
  readonly medals: number;
}

/**
 * Over the Tour and all modes, `without` the mode's run of that key. A gold counts as three: it
 * comes with the bronze and the silver.
 */
export function medalCount(owner: string, without?: string): number {
  return rankedModes(catalog).reduce(
    (sum, gameMode) => sum + medalsCounted(owner, gameMode, without),
    tourMedals(owner),
  );
}

/** The record of a player's choice. It is the same object until they choose again. */
export function lookChoice(owner: string): Choice | undefined {
  return read<Choice>(`of.${owner}.looks`, { medals: "number" });
}

/** What they chose, except that a look earned since then is put on by itself. */
export function wornBy(owner: string): Worn {
  const count = medalCount(owner);
  const choice = lookChoice(owner) ?? { medals: 0 };
  const worn: Worn = {};
  for (const { id, kind, medals } of LOOKS) {
    if (medals <= count && (medals > choice.medals || choice[kind] === id)) worn[kind] = id;
  }
  return worn;
}

/** Puts a look on in place of any other of its kind, or takes it off if it is on. */
export function toggleLook(owner: string, { id, kind }: Look): void {
  const worn = wornBy(owner);
  worn[kind] = worn[kind] === id ? undefined : id;
  write(`of.${owner}.looks`, { ...worn, medals: medalCount(owner) });
}
