/** The viewer's runs that belong on a board but have not reached the server. */

import type { JSX } from "preact";
import { compareResults } from "../../engine/about.ts";
import { medalFor } from "../../engine/medals.ts";
import { newestRevision } from "../../engine/modes.ts";
import type { BoardAddress } from "../../pages/boards/board_address.ts";
import { Row } from "../../pages/boards/rows.tsx";
import { runPath } from "../data/own_runs.ts";
import { nameOf, type Player } from "../data/players.ts";
import { challengeDay, type Score, scoresOf } from "../data/scores.ts";
import { say } from "./words.ts";

const SHOWN = 3;

/** Best first. */
export function waitingFor(player: Player, address: BoardAddress): Score[] {
  const { game, mode, daily } = address;
  const revision = Number(address.revision ?? newestRevision(mode));
  return scoresOf(player.key)
    .filter((score) => score.status === "waiting" && score.game === game.id)
    .filter((score) => score.mode === mode.id && score.revision === revision)
    .filter((score) => {
      if (daily) return challengeDay(score) === daily;
      return address.course ? score.courseId === address.course : score.origin.kind === "fresh";
    })
    .sort((a, b) => compareResults(mode.ranking ?? "points", a, b));
}

interface Props {
  readonly player: Player;
  readonly address: BoardAddress;
  readonly scores: readonly Score[];
}

export function WaitingScores({ player, address, scores }: Props): JSX.Element | null {
  if (scores.length === 0) return null;
  return (
    <>
      <ul class="rows">
        {scores.slice(0, SHOWN).map((score) => (
          <Row
            key={score.key}
            gameMode={address}
            result={score}
            medal={score.medal ?? medalFor(address.mode, score.revision, score)}
            href={runPath(score)}
            own
          >
            <bdi>{nameOf(player)}</bdi> <mark>{say.waitingToBeSent()}</mark>
          </Row>
        ))}
      </ul>
      {scores.length > SHOWN && (
        <p class="caption">{say.moreWaiting({ count: scores.length - SHOWN })}</p>
      )}
    </>
  );
}
