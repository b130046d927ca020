/** Finds the modes that have boards. */

import type { Ranking } from "../engine/about.ts";
import { courseMedal } from "../engine/course/medals.ts";
import { type Deeds, type Medal, medalFor, type MedalGoal } from "../engine/medals.ts";
import { COURSE_MODE, findMode, rankedModes, slug } from "../engine/modes.ts";
import { games } from "../games/rules.ts";
import { because } from "../protocol/reasons.ts";
import { Refusal } from "./failures.ts";

/** One revision of one mode: the runs that can be compared. */
export interface ModeRevision {
  readonly game: string;
  readonly mode: string;
  readonly revision: number;
}

/** That revision of the mode, or the newest. Throws a 404 if it has no board. */
export function findModeRevision(
  game: string,
  mode: string,
  revision?: number,
): ModeRevision & { readonly ranking: Ranking } {
  const found = findMode(games, { game, mode });
  const ranking = found?.mode.ranking;
  if (!ranking) {
    const boards = rankedModes(games).map(slug).join(", ");
    throw new Refusal(404, because.noBoard({ game, mode, boards }), {
      code: "no-board",
    });
  }
  const newest = found.mode === COURSE_MODE ? 1 : found.entry.revisions[mode].length;
  if (revision && revision > newest) {
    throw new Refusal(404, because.noBoardRevision({ game, mode, revision }), { code: "no-board" });
  }
  return { game, mode, revision: revision ?? newest, ranking };
}

/** Every revision of the mode, newest first. */
export function revisionsOf({ game, mode }: Omit<ModeRevision, "revision">): ModeRevision[] {
  const newest = findModeRevision(game, mode).revision;
  return Array.from({ length: newest }, (_, age) => ({ game, mode, revision: newest - age }));
}

/** Whether any of its medals takes more than a score. */
export function asksFeats(rules: ModeRevision): boolean {
  const goals = findMode(games, rules)?.mode.medals?.[rules.revision] ?? {};
  return Object.values<MedalGoal>(goals).some(({ feat }) => feat);
}

/** The best medal that the run earns there. A course with no ace's time gives only bronze. */
export function medalOf(rules: ModeRevision, run: Deeds, ace?: number | null): Medal | null {
  if (rules.mode === COURSE_MODE.id) return courseMedal(ace ?? 0, run.ticks);
  const found = findMode(games, rules);
  return found ? medalFor(found.mode, rules.revision, run) : null;
}
