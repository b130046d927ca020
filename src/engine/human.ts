/** The limits of a simulated player with a human's thumb. The games are tuned for it. */

import { between, type Random } from "./random.ts";
import type { InputSource } from "./rules.ts";
import { TICKS_PER_SECOND } from "./ticks.ts";

export const SKILL_NAMES = ["beginner", "casual", "expert"] as const;

export type SkillName = typeof SKILL_NAMES[number];

export interface Skill {
  /** How late it sees the field. It works out where things are by now. */
  readonly lateMs: number;
  /** How early or late a press may land, evenly spread. */
  readonly errorMs: number;
}

export const SKILLS: Readonly<Record<SkillName, Skill>> = {
  beginner: { lateMs: 350, errorMs: 120 },
  casual: { lateMs: 250, errorMs: 80 },
  expert: { lateMs: 180, errorMs: 35 },
};

/** The least time between two presses, at any skill. */
export const PRESS_GAP_MS = 120;

/** The nearest whole number of ticks. */
export function ticksOf(ms: number): number {
  return Math.round(ms * TICKS_PER_SECOND / 1000);
}

/** By how many ticks the next press misses its moment. Below zero is early. */
export function pressError(random: Random, { errorMs }: Skill): number {
  return ticksOf(between(random, -errorMs, errorMs));
}

export interface HumanOptions {
  readonly mode: string;
  readonly revision: number;
  readonly seat: number;
  /** Seeds the player's own mistakes. */
  readonly seed: number;
  readonly skill: SkillName;
}

/** Makes a game's human-like player. It sends ordinary inputs, and is the same for one seed. */
export type Human<State = unknown> = (options: HumanOptions) => InputSource<State>;
