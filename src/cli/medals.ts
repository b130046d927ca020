/** Derives a mode's medals from the human-like player's runs. docs/tuning.md gives the method. */

import { formatScore, type Ranking } from "../engine/about.ts";
import { humanPlay } from "../engine/autoplay.ts";
import { SKILL_NAMES, type SkillName } from "../engine/human.ts";
import {
  type Deeds,
  deedsOf,
  earns,
  type HouseRun,
  type MedalGoal,
  MEDALS,
  type Medals,
} from "../engine/medals.ts";
import { TICKS_PER_SECOND } from "../engine/ticks.ts";
import { HostError } from "../server/failures.ts";
import { type CliCommand, UsageError, wholeNumber } from "./command.ts";
import { findMode, readRevision, withHuman } from "./modes.ts";

const DEFAULT_SEEDS = 100;
const MAX_SEEDS = 1000;

/** Earned in 55 to 75 % of games, bronze comes within three games to nine beginners of ten. */
const BRONZE = { share: 0.65, leeway: 0.1 };
const GOLD = { share: 0.2, leeway: 0.05 };

/** How far silver may lie from the geometric mean of bronze and gold, as a share of it. */
const SILVER_LEEWAY = 0.15;

/** A figure is a multiple of the first of these that comes near enough, in points or seconds. */
const ROUND_STEPS = [1000, 500, 100, 50, 10, 5, 1];

type Played = HouseRun & Deeds;

/** The share of one skill's runs that reach a goal. */
function shareReaching(
  runs: readonly Played[],
  skill: SkillName,
  goal: Omit<MedalGoal, "house">,
): number {
  const own = runs.filter((run) => run.skill === skill);
  return own.filter((run) => earns(goal, run)).length / own.length;
}

/** The medals that these runs give, or throws a `HostError` if their scores are too much alike. */
export function deriveMedals(runs: readonly Played[], ranking: Ranking): Medals {
  const unit = ranking === "time" ? TICKS_PER_SECOND : 1;
  const rising = runs.toSorted((a, b) => a.score - b.score);

  /** The roundest goal within the leeway, or else the nearest, that a run below `limit` earns. */
  function choose(
    { above, limit, leeway }: { above: number; limit: number; leeway: number },
    miss: (score: number) => number,
  ): MedalGoal {
    let nearest: MedalGoal | undefined;
    for (const step of ROUND_STEPS) {
      for (let score = step * unit; score < limit; score += step * unit) {
        const house = rising.find((run) => run.score >= score && run.score < limit);
        if (!house || score <= above) continue;
        if (!nearest || miss(score) < miss(nearest.score)) nearest = { score, house };
      }
      if (nearest && miss(nearest.score) <= leeway) break;
    }
    if (!nearest) throw new HostError("The runs' scores are too much alike to give four medals.");
    return nearest;
  }

  const best = rising[rising.length - 1];
  const gold = choose(
    { above: 0, limit: best.score, leeway: GOLD.leeway },
    (score) => Math.abs(shareReaching(runs, "expert", { score }) - GOLD.share),
  );
  // Silver needs a run of its own, so bronze's must lie below the last one that misses gold.
  const belowGold = rising.findLast((run) => run.score < gold.score)?.score ?? 0;
  const bronze = choose(
    { above: 0, limit: belowGold, leeway: BRONZE.leeway },
    (score) => Math.abs(shareReaching(runs, "beginner", { score }) - BRONZE.share),
  );
  const middle = Math.sqrt(bronze.score * gold.score);
  const silver = choose(
    { above: bronze.house.score, limit: gold.score, leeway: SILVER_LEEWAY },
    (score) => Math.abs(score / middle - 1),
  );
  return { bronze, silver, gold, ace: { score: best.score, house: best } };
}

/**
 * The medals, with those that the game states as feats in place of the derived ones. A feat with a
 * time gets that of the quickest run that does it.
 */
export function withFeats(derived: Medals, stated: Medals, runs: readonly Played[]): Medals {
  const medals = { ...derived };
  const slowFirst = runs.toSorted((a, b) => a.score - b.score || b.ticks - a.ticks);
  let better: MedalGoal | undefined;
  for (const name of MEDALS.toReversed()) {
    const { feat, ...goal } = stated[name];
    if (feat) {
      const untimed = { ...goal, feat: { ...feat, ticks: undefined } };
      const able = slowFirst.filter((run) =>
        earns(untimed, run) && !(better && earns(better, run))
      );
      const house = feat.ticks ? able.toSorted((a, b) => a.ticks - b.ticks)[0] : able[0];
      if (!house) throw new HostError(`No run earns ${name} and no better medal.`);
      medals[name] = { ...goal, feat: { ...feat, ticks: feat.ticks && house.ticks }, house };
    }
    better = medals[name];
  }
  return medals;
}

/** One medal as source code, under a comment on how often each skill earns it. */
function medalLines(
  name: string,
  goal: MedalGoal,
  runs: readonly Played[],
  ranking: Ranking,
): string[] {
  const { score, feat, former, house } = goal;
  const shares = SKILL_NAMES
    .map((skill) => `${skill} ${Math.round(100 * shareReaching(runs, skill, goal))} %`);
  const run = `{ skill: "${house.skill}", seed: ${house.seed}, score: ${house.score} }`;
  const fields = Object.entries({ score, feat, former }).filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return [
    `  // ${formatScore(ranking, score)}: ${shares.join(", ")}`,
    `  ${name}: { ${fields.join(", ")}, house: ${run} },`,
  ];
}

export const medalsCommand: CliCommand = {
  name: "medals",
  operands: ["GAME", "MODE"],
  options: { revision: "N", seeds: "N" },
  summary: "Derive a mode's medals from the human-like player, and print them as source code.",
  run([gameId, modeId], options): string {
    const { game, mode } = findMode(gameId, modeId);
    const { ranking } = mode;
    if (mode.players !== 1 || !ranking) {
      throw new UsageError(`${gameId}/${modeId} is not a one-player mode with a board.`);
    }
    const revision = readRevision(game, mode, options);
    const seeds = wholeNumber("seeds", options.seeds ?? String(DEFAULT_SEEDS), 1, MAX_SEEDS);
    const runs: Played[] = [];
    for (const skill of SKILL_NAMES) {
      for (let seed = 1; seed <= seeds; seed++) {
        const origin = { kind: "race" } as const;
        const setup = { game: gameId, mode: modeId, revision, seed, origin };
        runs.push({ skill, seed, ...deedsOf(humanPlay(withHuman(game), setup, skill)) });
      }
    }
    const derived = deriveMedals(runs, ranking);
    const medals = withFeats(derived, mode.medals?.[revision] ?? derived, runs);
    const lines = MEDALS.flatMap((name) => medalLines(name, medals[name], runs, ranking));
    return ["{", ...lines, "}"].join("\n");
  },
};
