/** A mode's ten best on the server, beside the player's own ten, which need no network. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatScore, scoreDigits } from "../../engine/about.ts";
import { type Medal as MedalName, medalFor } from "../../engine/medals.ts";
import { type GameMode, newestRevision, slug } from "../../engine/modes.ts";
import * as addresses from "../../pages/addresses.ts";
import { boardPath, isEarlier, rulesTitle } from "../../pages/boards/board_address.ts";
import { Medal } from "../../pages/medal.tsx";
import type { Board, Highscores } from "../../protocol/answers.ts";
import { formatLocalDate } from "../../words/intl.ts";
import { type Answer, call } from "../data/api.ts";
import { runPath } from "../data/own_runs.ts";
import { currentPlayer, nameOf } from "../data/players.ts";
import { bestRun, bestRuns, tenBest } from "../data/scores.ts";
import type { LoadedMode } from "../game/loaded_mode.ts";
import { explain } from "../ui/explain.ts";
import { say } from "./words.ts";

interface TenEntry {
  readonly who: string;
  readonly note?: string;
  readonly score: string;
  readonly medal: MedalName | null;
  /** Where the run can be watched. */
  readonly href?: string;
}

function TenList({ rows }: { rows: readonly TenEntry[] }): JSX.Element {
  if (rows.length === 0) return <p class="caption">{say.noScores()}</p>;
  return (
    <ol class="ten">
      {rows.map(({ who, note, score, medal, href }, index) => (
        <li key={index}>
          <a href={href}>
            <b>{index + 1}</b>
            <bdi>{who}</bdi>
            <small>{note}</small>
            {medal && <Medal medal={medal} />}
            <b>{score}</b>
          </a>
        </li>
      ))}
    </ol>
  );
}

interface ListProps {
  readonly gameMode: GameMode;
  readonly revision: number;
}

function TopTen({ gameMode, gameMode: { game, mode }, revision }: ListProps): JSX.Element {
  const player = currentPlayer();
  const waiting = tenBest(player.key, game.id, mode).filter(({ status }) => status === "waiting");
  const earlier = isEarlier(gameMode, revision) ? String(revision) : undefined;
  const [top, setTop] = useState<Answer<Highscores>>();
  useEffect(() => {
    call<Highscores>(addresses.withQuery(`/highscores/${slug(gameMode)}`, { revision: earlier }))
      .then(
        setTop,
      );
  }, [waiting.length, player.renamed]);
  return (
    <section class="card stack">
      <h3>{say.topTen()}</h3>
      <p class="caption">{say.topTenCaption()}</p>
      {top?.ok
        ? (
          <TenList
            rows={top.value.scores.map(({ name, score, run, medal }) => ({
              who: name ?? say.noName(),
              note: run ? undefined : say.imported(),
              score: scoreDigits(mode.ranking, score),
              medal: run && medal === undefined
                ? medalFor(mode, revision, { score, ticks: 0 })
                : medal ?? null,
              href: run ? addresses.run(run) : undefined,
            }))}
          />
        )
        : <p class="caption">{top ? explain(top) : say.loading()}</p>}
      <a class="button" href={boardPath({ game, mode, revision: earlier })}>{say.fullBoard()}</a>
    </section>
  );
}

function OwnTen({ gameMode, gameMode: { game, mode }, revision }: ListProps): JSX.Element {
  const player = currentPlayer();
  const best = bestRun(player.key, gameMode, revision);
  return (
    <section class="card stack">
      <h3>
        {say.playersBest({ name: <bdi>{nameOf(player)}</bdi> })}
      </h3>
      <p class="caption">{say.ownTenCaption()}</p>
      <TenList
        rows={tenBest(player.key, game.id, mode, revision).map((score) => ({
          who: formatLocalDate(score.at, { dateStyle: "medium" }),
          note: score.status === "waiting"
            ? say.waiting()
            : score.status === "refused"
            ? say.notAccepted()
            : undefined,
          score: scoreDigits(mode.ranking, score.score),
          medal: medalFor(mode, revision, score),
          href: runPath(score),
        }))}
      />
      {best && best.origin.kind !== "fresh" && (
        <a class="button" href={runPath(best)}>
          {say.bestOfAll({
            origin: best.origin.kind,
            score: formatScore(mode.ranking, best.score),
          })}
        </a>
      )}
    </section>
  );
}

/** The newest revision, and each earlier one that has scores on the server or on this device. */
function useRevisions(gameMode: GameMode): number[] {
  const newest = newestRevision(gameMode.mode);
  const [earlier, setEarlier] = useState<number[]>([]);
  useEffect(() => {
    if (newest === 1) return;
    call<Board>(`/boards/${slug(gameMode)}?limit=1`).then((answer) => {
      if (answer.ok) setEarlier(answer.value.earlier);
    });
  }, []);
  const own = bestRuns(currentPlayer().key, gameMode).map(({ revision }) => revision);
  return [...new Set([newest, ...earlier, ...own])].sort((a, b) => b - a);
}

function RankedScores({ gameMode }: { gameMode: GameMode }): JSX.Element {
  const revisions = useRevisions(gameMode);
  const [shown, setShown] = useState(revisions[0]);
  return (
    <>
      {revisions.length > 1 && (
        <div class="chips" role="group" aria-label={say.rules()}>
          {revisions.map((revision) => (
            <button
              key={revision}
              type="button"
              aria-pressed={revision === shown}
              onClick={() => setShown(revision)}
            >
              {rulesTitle(gameMode, revision)}
            </button>
          ))}
        </div>
      )}
      <div key={shown} class="columns">
        {addresses.hasServer() && <TopTen gameMode={gameMode} revision={shown} />}
        <OwnTen gameMode={gameMode} revision={shown} />
      </div>
    </>
  );
}

export function HighScores({ loaded }: { loaded: LoadedMode }): JSX.Element {
  if (!loaded.mode.ranking) {
    return <p class="card">{say.noBoardForTwo()}</p>;
  }
  return <RankedScores key={slug(loaded)} gameMode={loaded} />;
}
