/** Where a finished run stands: waiting to be sent, refused or ranked, and against its ghost. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { compareResults, formatScore, type Ranking } from "../../engine/about.ts";
import type { Board } from "../../protocol/answers.ts";
import { call } from "../data/api.ts";
import { findPlayer } from "../data/players.ts";
import { isKept, type Score } from "../data/scores.ts";
import type { Rival } from "./plan.ts";

/** The query that picks a daily's or a race's own board. */
function ownBoard({ origin, seed, revision }: Score): string | undefined {
  if (origin.kind === "fresh") return undefined;
  return `${origin.kind === "daily" ? `daily=${origin.day}` : `seed=${seed}`}&revision=${revision}`;
}

function useRank(score: Score): number | undefined {
  const [rank, setRank] = useState<number>();
  const player = findPlayer(score.owner)?.id;
  useEffect(() => {
    const query = ownBoard(score);
    if (!query || !player || !score.id) return;
    call<Board>(`/boards/${score.game}/${score.mode}?${query}&around=${player}`).then((answer) => {
      if (answer.ok) setRank(answer.value.entries.find((entry) => entry.player === player)?.rank);
    });
  }, [score.id, player]);
  return score.rank ?? rank;
}

const BOARDS = { fresh: "of all time", daily: "in the day's challenge", race: "in this race" };

export function Standing({ score }: { score: Score }): JSX.Element {
  const rank = useRank(score);
  const words = {
    waiting: isKept(score)
      ? "Waiting to be sent. It is safe on this device."
      : "Waiting to be sent. This device cannot store it, so keep the page open.",
    refused: `Not on the board. ${score.reason}`,
    sent: rank
      ? (
        <>
          Rank <b>#{rank}</b> {BOARDS[score.origin.kind]}
        </>
      )
      : "Verified by the server.",
  };
  return <p class="standing" data-status={score.status}>{words[score.status]}</p>;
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
