/** What a player is aiming for: a medal, their best, or the next name on the board. */

import { scoreDigits } from "../../engine/about.ts";
import { type Medal, medalFor, MEDALS } from "../../engine/medals.ts";
import { TICKS_PER_SECOND } from "../../engine/ticks.ts";
import { MEDAL_TITLES } from "../../pages/medal.tsx";
import type { Effects } from "../../stage/effects.ts";
import { namesAhead } from "../data/names_ahead.ts";
import type { GoalBar } from "../game/dashboard.ts";
import { PASSED } from "../game/jingles.ts";
import type { Match } from "./match.ts";

export interface Goal {
  readonly kind: "medal" | "best" | "name";
  readonly name: string;
  /** As it is shown. A medal is earned at its score; anything else has to be beaten. */
  readonly score: number;
  readonly medal?: Medal;
}

/** The least score that passes it. */
export function neededFor({ kind, score }: Goal): number {
  return kind === "medal" ? score : score + 1;
}

/** Easiest first. `best` is the player's best score, if they have one. */
export function goalsOf({ plan, player, run: { setup } }: Match, best = 0): Goal[] {
  const medals = plan.mode.medals?.[setup.revision];
  const goals: Goal[] = medals
    ? MEDALS.filter((medal) => medals[medal].score > best).map((medal) => (
      { kind: "medal", name: MEDAL_TITLES[medal], score: medals[medal].score, medal }
    ))
    : [];
  if (best > 0) goals.push({ kind: "best", name: "Your best", score: best });
  // Only a fresh run can pass anyone on the all-time board.
  if (setup.origin.kind === "fresh") {
    for (const { name, score } of namesAhead(player.key, plan)) {
      if (score > 0) goals.push({ kind: "name", name, score });
    }
  }
  return goals.sort((a, b) => neededFor(a) - neededFor(b));
}

function passingWords({ kind, name }: Goal): string {
  return { medal: `${name} medal!`, best: "New best!", name: `You passed ${name}!` }[kind];
}

/** Gives the bar for each frame of a run, and cheers once as each goal is passed. */
export function followGoals(match: Match): (effects: Effects) => GoalBar | undefined {
  const { plan: { mode }, run } = match;
  const scoreNow = (): number => run.outcome?.score ?? run.rules.score(run.state);
  /** The most that the run has had. A score that falls and rises again passes nothing twice. */
  let reached = scoreNow();
  let goals: Goal[] = [];
  let lookedAt = -Infinity;
  return (effects) => {
    // The board's names may come after the run has begun, so they are read again now and then.
    if (!run.outcome && (run.ticks === 0 || run.ticks - lookedAt >= TICKS_PER_SECOND)) {
      goals = goalsOf(match, match.best?.score);
      lookedAt = run.ticks;
    }
    const score = scoreNow();
    const passed = goals.filter((goal) => neededFor(goal) <= score);
    for (const goal of passed) {
      if (neededFor(goal) <= reached) continue;
      effects.banner(passingWords(goal));
      effects.sound(PASSED);
      effects.vibrate(20, 40, 20);
    }
    reached = Math.max(reached, score);
    const from = passed.at(-1)?.score ?? 0;
    const goal = goals[passed.length];
    if (!goal) {
      if (from === 0 && !match.best) return undefined;
      const medal = medalFor(mode, run.setup.revision, score) ?? undefined;
      return { name: "Your best ever", figure: "", fill: 1, medal };
    }
    return {
      name: goal.name,
      figure: scoreDigits(mode.ranking, goal.score),
      fill: Math.max(score - from, 0) / (neededFor(goal) - from),
      medal: goal.medal,
    };
  };
}
