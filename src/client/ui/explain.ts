/** Words a refusal in the player's language. */

import { say as replayReasons } from "../../engine/reasons.ts";
import { say as courseReasons } from "../../protocol/course_reasons.ts";
import { say as apiReasons } from "../../protocol/reasons.ts";
import { sentenceFor, type Why } from "../../words/why.ts";
import type { Score } from "../data/scores.ts";
import { say } from "./words.ts";

/** A refusal that only a program can cause, or that a newer server has added, stays in English. */
export function explain(why: Partial<Why>): string {
  return sentenceFor(apiReasons, why) ?? sentenceFor(replayReasons, why) ??
    sentenceFor(courseReasons, why) ?? why.detail ??
    apiReasons.fault();
}

/** Why the server has refused a run, or will take it only later. */
export function explainUnsent({ why, reason }: Score): string | undefined {
  if (!why) return reason;
  return why.reason === "tooEarly" ? say.sentOnItsDay({ cause: explain(why) }) : explain(why);
}
