/** What a player is aiming for: a medal, their best, or the next name on the board. */

import {
  type Deeds,
  deedsOf,
  earns,
  type Feat,
  goalText,
  type Medal,
  medalFor,
  MEDALS,
} from "../../engine/medals.ts";
import { TICKS_PER_SECOND } from "../../engine/ticks.ts";
import { say as common } from "../../engine/words.ts";
import type { Effects } from "../../stage/effects.ts";
import { namesAhead } from "../data/names_ahead.ts";
import { medalRun } from "../data/scores.ts";
import type { GoalBar } from "../game/dashboard.ts";
import { PASSED } from "../game/jingles.ts";
import type { Match } from "./match.ts";
import { say } from "./words.ts";

export interface Goal {
  readonly kind: "medal" | "best" | "name";
  readonly name: string;
  /** As it is shown. A medal is earned at its score; anything else has to be beaten. */
  readonly score: number;
  readonly medal?: Medal;
  readonly feat?: Feat;
}

/** The least score that passes it. */
export function neededFor({ kind, score }: Goal): number {
  return kind === "medal" ? score : score + 1;
}

function passes(deeds: Deeds, goal: Goal): boolean {
  return earns({ score: neededFor(goal), feat: goal.feat }, deeds);
}

/** Easiest first. `best` is the player's best score, if they have one. */
export function goalsOf({ plan, player, run: { setup } }: Match, best = 0): Goal[] {
  const medals = plan.mode.medals?.[setup.revision];
  const earner = medalRun(player.key, plan, setup.revision);
  const goals: Goal[] = medals
    ? MEDALS.filter((medal) => !earns(medals[medal], earner)).map((medal) => (
      { ...medals[medal], kind: "medal", name: common.medal({ medal }), medal }
    ))
    : [];
  if (best > 0) goals.push({ kind: "best", name: say.yourBest(), score: best });
  // Only a fresh run can pass anyone on the all-time board.
  if (setup.origin.kind === "fresh") {
    for (const { name, score } of namesAhead(player.key, plan)) {
      if (score > 0) goals.push({ kind: "name", name, score });
    }
  }
  return goals.sort((a, b) => neededFor(a) - neededFor(b));
}

function passingWords({ kind, name, medal }: Goal): string {
  if (kind === "best") return say.newBest();
  return medal ? say.medalWon({ medal }) : say.passed({ name });
}

/** Gives the bar for each frame of a run, and cheers once as each goal is passed for good. */
export function followGoals(match: Match): (effects: Effects) => GoalBar | undefined {
  const { plan: { mode }, run } = match;
  /** The most that the run has done, so that nothing is passed twice. */
  let reached = deedsOf(run);
  let goals: Goal[] = [];
  let lookedAt = -Infinity;
  return (effects) => {
    // The board's names may come after the run has begun, so they are read again now and then.
    if (!run.outcome && (run.ticks === 0 || run.ticks - lookedAt >= TICKS_PER_SECOND)) {
      goals = goalsOf(match, match.best?.score);
      lookedAt = run.ticks;
    }
    const deeds = deedsOf(run);
    const { score } = deeds;
    const passed = goals.filter((goal) => passes(deeds, goal));
    for (const goal of passed) {
      if (mode.scoreFalls || passes(reached, goal)) continue;
      effects.banner(passingWords(goal));
      effects.sound(PASSED);
      effects.vibrate(20, 40, 20);
    }
    reached = { ...deeds, score: Math.max(reached.score, score) };
    const from = passed.at(-1)?.score ?? 0;
    const goal = goals.find((one) => !passed.includes(one));
    if (!goal) {
      if (from === 0 && !match.best) return undefined;
      const medal = medalFor(mode, run.setup.revision, deeds) ?? undefined;
      return { name: say.bestEver(), figure: "", fill: 1, medal };
    }
    return {
      name: goal.name,
      figure: goalText(mode, goal, true),
      fill: Math.min(1, Math.max(score - from, 0) / Math.max(neededFor(goal) - from, 1)),
      medal: goal.medal,
    };
  };
}
