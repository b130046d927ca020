/** The hats and trails that a player's medals have unlocked, and which of them they wear. */

import { rankedModes } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import type { LookId } from "../../stage/looks.ts";
import { medalsCounted } from "./scores.ts";
import { read, write } from "./storage.ts";
import { say } from "./words.ts";

export interface Look {
  readonly id: LookId;
  readonly name: string;
  readonly kind: "hat" | "trail";
  /** How many medals unlock it. */
  readonly medals: number;
}

/** In the order that they are earned. */
export const LOOKS: readonly Look[] = [
  { id: "partyHat", name: say.partyHat(), kind: "hat", medals: 1 },
  { id: "bubbles", name: say.bubbleTrail(), kind: "trail", medals: 2 },
  { id: "cap", name: say.cap(), kind: "hat", medals: 3 },
  { id: "hearts", name: say.heartTrail(), kind: "trail", medals: 5 },
  { id: "topHat", name: say.topHat(), kind: "hat", medals: 7 },
  { id: "notes", name: say.musicTrail(), kind: "trail", medals: 9 },
  { id: "wizardHat", name: say.wizardsHat(), kind: "hat", medals: 11 },
  { id: "stars", name: say.starTrail(), kind: "trail", medals: 14 },
  { id: "rainbows", name: say.rainbowTrail(), kind: "trail", medals: 17 },
  { id: "crown", name: say.crown(), kind: "hat", medals: 20 },
];

export type Worn = Partial<Record<Look["kind"], LookId>>;

/** What a player last chose, and how many medals they had then. */
interface Choice extends Worn {
  readonly medals: number;
}

/** Over all modes, `without` the run of that key. A mode's gold counts as three: it comes with the bronze and the silver. */
export function medalCount(owner: string, without?: string): number {
  return rankedModes(catalog).reduce(
    (sum, gameMode) => sum + medalsCounted(owner, gameMode, without),
    0,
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
