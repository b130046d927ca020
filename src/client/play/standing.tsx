/** Where a finished run stands: waiting to be sent, refused, or ranked. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Board } from "../../protocol/answers.ts";
import { call } from "../data/api.ts";
import { findPlayer } from "../data/players.ts";
import { isKept, type Score } from "../data/scores.ts";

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
