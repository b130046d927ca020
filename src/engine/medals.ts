/** Medals: what is worth aiming for in a one-player mode, each with a run that earns it. */

import { formatScore, type ModeAbout, scoreDigits } from "./about.ts";
import type { SkillName } from "./human.ts";
import type { Run } from "./run.ts";

/** From the easiest to the hardest. */
export const MEDALS = ["bronze", "silver", "gold", "ace"] as const;

export type Medal = typeof MEDALS[number];

/** The human-like player's run on this seed, with the origin `race`, and what it scores. */
export interface HouseRun {
  readonly skill: SkillName;
  readonly seed: number;
  readonly score: number;
}

/** What a medal asks beyond a score. */
export interface Feat {
  /** A few words for it, to which its time is added. */
  readonly title: string;
  /** The least number of levels cleared. */
  readonly cleared: number;
  readonly badge?: string;
  /** The most that the run may take. */
  readonly ticks?: number;
}

export interface MedalGoal {
  /** The least score that earns the medal. */
  readonly score: number;
  readonly feat?: Feat;
  /** A lower score that earned it in an earlier release, and still counts toward the looks. */
  readonly former?: number;
  /** A run that earns this medal and no better one. */
  readonly house: HouseRun;
}

export type Medals = Readonly<Record<Medal, MedalGoal>>;

/** What a run did, as far as medals ask. */
export interface Deeds {
  readonly score: number;
  readonly ticks: number;
  readonly badge?: string | null;
  /** Levels cleared. A run from before they were stored has none, and its score stands for them. */
  readonly cleared?: number | null;
}

/** What a run has done so far. */
export function deedsOf({ rules, state, outcome, ticks }: Run): Deeds & { cleared: number } {
  const level = rules.levels?.current(state) ?? 1;
  const cleared = outcome?.ending === "won" ? level : level - 1;
  return { score: outcome?.score ?? rules.score(state), ticks, badge: outcome?.badge, cleared };
}

export function earns({ score, feat }: Omit<MedalGoal, "house">, run?: Deeds): boolean {
  if (!run || run.score < score) return false;
  return !feat || (run.cleared ?? Infinity) >= feat.cleared &&
      (!feat.badge || run.badge === feat.badge) && run.ticks <= (feat.ticks ?? Infinity);
}

/** The best medal that a run earns on that revision of the mode. */
export function medalFor(mode: ModeAbout, revision: number, run?: Deeds): Medal | null {
  const goals = mode.medals?.[revision];
  return (goals && MEDALS.filter((medal) => earns(goals[medal], run)).pop()) ?? null;
}

/** The easiest medal that a run does not earn yet. */
export function nextMedal(mode: ModeAbout, revision: number, run?: Deeds): Medal | undefined {
  return mode.medals?.[revision] && MEDALS[medalRank(medalFor(mode, revision, run))];
}

/** What a medal takes, for a player to read. `brief` leaves out a score's unit. */
export function goalText(
  { ranking }: ModeAbout,
  { score, feat }: Pick<MedalGoal, "score" | "feat">,
  brief = false,
): string {
  if (!feat) return (brief ? scoreDigits : formatScore)(ranking, score);
  return feat.ticks ? `${feat.title} · ${formatScore("time", feat.ticks)}` : feat.title;
}

/** From 0 for none to 4 for ace. */
export function medalRank(medal?: Medal | null): number {
  return medal ? MEDALS.indexOf(medal) + 1 : 0;
}
