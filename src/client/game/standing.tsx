/** Where a finished run stands: waiting to be sent, refused or ranked, and against its ghost. */

import type { ComponentChildren, JSX } from "preact";
import { compareResults, formatScore, type Ranking, type Result } from "../../engine/about.ts";
import type { SavedRival } from "../data/saved_runs.ts";
import { isKept, type Score } from "../data/scores.ts";
import { explainUnsent } from "../ui/explain.ts";
import { say } from "./words.ts";

interface Props {
  readonly score: Score;
  /** No run of the player's on the same board is better. */
  readonly isBest: boolean;
}

const b = (words: ComponentChildren): JSX.Element => <b translate={false}>{words}</b>;

/** A rank says whose it is: this run's, or that of a better run of the player's. */
function Rank(
  { score: { score, standing, groups, courseId }, isBest }: Props,
): JSX.Element | string {
  if (isBest && score <= 0) return say.scoreAPoint();
  const [group] = groups ?? [];
  const board = courseId && standing?.board !== "daily" ? "course" : standing?.board;
  const place = standing && { b, board: board!, rank: standing.bestRank };
  return (
    <>
      {!standing && !group && say.verified()}
      {place && (isBest ? say.runRank(place) : say.bestRank(place))}
      {standing && group && <br />}
      {group &&
        say.groupRank({ b, rank: group.rank, of: group.of, group: <bdi>{group.name}</bdi> })}
    </>
  );
}

function waitingWords(score: Score): string {
  const cause = explainUnsent(score);
  if (cause) return say.waitingBecause({ cause });
  return isKept(score) ? say.waitingSafely() : say.waitingUnsaved();
}

export function Standing(props: Props): JSX.Element | null {
  const { score } = props;
  if (score.status === "local") return null;
  return (
    <p class="standing" data-status={score.status}>
      {score.status === "waiting" && waitingWords(score)}
      {score.status === "refused" && say.refused({ cause: explainUnsent(score) ?? "" })}
      {score.status === "sent" && <Rank {...props} />}
    </p>
  );
}

interface Race {
  readonly ranking?: Ranking;
  readonly score: Score;
  readonly rival: Result & Omit<SavedRival, "replay">;
}

export function RaceResult({ ranking = "points", score, rival }: Race): JSX.Element {
  const order = compareResults(ranking, score, rival);
  const points = Math.abs(score.score - rival.score);
  const who = { kind: rival.kind, name: <bdi>{rival.name}</bdi> };
  if (order === 0) return <p>{say.deadHeat(who)}</p>;
  const by = { ...who, gap: formatScore(ranking, points) };
  return order < 0
    ? <p class="new-best">{points > 0 ? say.beatBy(by) : say.beatOnTime(who)}</p>
    : <p>{points > 0 ? say.lostBy(by) : say.lostOnTime(who)}</p>;
}
