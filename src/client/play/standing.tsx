/** Where a finished run stands: waiting to be sent, refused or ranked, and against its ghost. */

import type { JSX } from "preact";
import { compareResults, formatScore, type Ranking } from "../../engine/about.ts";
import { isKept, type Score } from "../data/scores.ts";
import type { Rival } from "./plan.ts";

const BOARDS = {
  all: "of all time",
  daily: "in the day's challenge",
  seed: "of the players who raced this run",
};

/** A rank says whose it is: this run's, or that of a better run of the player's. */
function Rank({ score: { score, standing, groups }, isBest }: Props): JSX.Element | string {
  if (isBest && score <= 0) return "Score a point to climb the board.";
  const [group] = groups ?? [];
  return (
    <>
      {!standing && !group && "Verified by the server."}
      {standing && (
        <>
          {isBest ? "This run: " : "Your best run: "}
          <b translate={false}>Rank #{standing.bestRank}</b> {BOARDS[standing.board]}
        </>
      )}
      {standing && group && <br />}
      {group && (
        <>
          You are <b translate={false}>#{group.rank}</b> of {group.of} in <bdi>{group.name}</bdi>
        </>
      )}
    </>
  );
}

interface Props {
  readonly score: Score;
  /** No run of the player's on the same board is better. */
  readonly isBest: boolean;
}

function waitingWords(score: Score): string {
  if (score.reason) return `Waiting to be sent. ${score.reason}`;
  return isKept(score)
    ? "Waiting to be sent. It is safe on this device."
    : "Waiting to be sent. This device cannot store it, so keep the page open.";
}

export function Standing(props: Props): JSX.Element {
  const { score } = props;
  return (
    <p class="standing" data-status={score.status}>
      {score.status === "waiting" && waitingWords(score)}
      {score.status === "refused" && `Not on the board. ${score.reason}`}
      {score.status === "sent" && <Rank {...props} />}
    </p>
  );
}

interface Race {
  readonly ranking?: Ranking;
  readonly score: Score;
  readonly rival: Rival;
}

export function RaceResult({ ranking = "points", score, rival }: Race): JSX.Element {
  const order = compareResults(ranking, score, rival);
  const gap = Math.abs(score.score - rival.score);
  const margin = gap > 0 ? `by ${formatScore(ranking, gap)}` : "on time";
  const name = <bdi>{rival.name}</bdi>;
  if (order === 0) return <p>A dead heat with {name}</p>;
  return (
    <p class={order < 0 ? "new-best" : undefined}>
      You {order < 0 ? "beat" : "lost to"} {name} {margin}
    </p>
  );
}
