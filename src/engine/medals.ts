/** Medals: the scores worth aiming for in a one-player mode, each with a run that earns it. */

import type { ModeAbout } from "./about.ts";
import type { SkillName } from "./human.ts";

/** From the easiest to the hardest. */
export const MEDALS = ["bronze", "silver", "gold", "ace"] as const;

export type Medal = typeof MEDALS[number];

/** The human-like player's run on this seed, with the origin `race`, and what it scores. */
export interface HouseRun {
  readonly skill: SkillName;
  readonly seed: number;
  readonly score: number;
}

export interface MedalGoal {
  /** The least score that earns the medal. */
  readonly score: number;
  /** A run that earns this medal and no better one. */
  readonly house: HouseRun;
}

export type Medals = Readonly<Record<Medal, MedalGoal>>;

/** The best medal that a score earns on that revision of the mode. */
export function medalFor(mode: ModeAbout, revision: number, score: number): Medal | null {
  const goals = mode.medals?.[revision];
  return (goals && MEDALS.filter((medal) => score >= goals[medal].score).pop()) ?? null;
}

/** The easiest medal that a score does not earn yet. */
export function nextMedal(mode: ModeAbout, revision: number, score: number): Medal | undefined {
  const goals = mode.medals?.[revision];
  return goals && MEDALS.find((medal) => score < goals[medal].score);
}
