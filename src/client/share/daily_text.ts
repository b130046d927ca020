/** A daily challenge's result, short enough to paste in a chat. */

import { formatScore } from "../../engine/about.ts";
import { findMode } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import { dayOf } from "../../protocol/periods.ts";
import { type Score, scoresOf } from "../data/scores.ts";
import { streak } from "../data/streak.ts";

function resultLine({ game, score, badge }: Score): string {
  const about = findMode(catalog, { game })?.game;
  const feat = badge && about?.badges?.[badge];
  const result = `${about?.title ?? game}: ${formatScore(about?.modes[0].ranking, score)}`;
  return feat ? `${result} ★ ${feat}` : result;
}

/** One line for each score, all of one player and one day, between the day and the streak. */
export function dailyResultText(score: Score, ...others: readonly Score[]): string {
  const day = score.origin.kind === "daily" ? score.origin.day : dayOf(score.at);
  const days = streak([score, ...scoresOf(score.owner)], day);
  return [
    `Swerve daily ${day}`,
    ...[score, ...others].map(resultLine),
    ...days > 1 ? [`🔥 ${days} days running`] : [],
  ].join("\n");
}
