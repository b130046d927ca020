/** A mode's ten best on the server, beside the player's own ten, which need no network. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { scoreDigits } from "../../engine/about.ts";
import type { Highscores } from "../../protocol/answers.ts";
import { type Answer, call } from "../data/api.ts";
import { runPath } from "../data/own_runs.ts";
import { currentPlayer, nameOf } from "../data/players.ts";
import { tenBest } from "../data/scores.ts";
import type { LoadedMode } from "../game/loaded_mode.ts";

interface TenEntry {
  readonly who: string;
  readonly note?: string;
  readonly score: string;
  /** Where the run can be watched. */
  readonly href?: string;
}

function TenList({ rows }: { rows: readonly TenEntry[] }): JSX.Element {
  if (rows.length === 0) return <p class="caption">No scores yet. The first place is free.</p>;
  return (
    <ol class="ten">
      {rows.map(({ who, note, score, href }, index) => (
        <li key={index}>
          <a href={href}>
            <b>{index + 1}</b>
            <bdi>{who}</bdi>
            <small>{note}</small>
            <b>{score}</b>
          </a>
        </li>
      ))}
    </ol>
  );
}

export function HighScores({ loaded: { game, mode } }: { loaded: LoadedMode }): JSX.Element {
  const player = currentPlayer();
  const own = tenBest(player.key, game.id, mode);
  const waiting = own.filter(({ status }) => status === "waiting").length;
  const [top, setTop] = useState<Answer<Highscores>>();
  useEffect(() => {
    if (mode.ranking) call<Highscores>(`/highscores/${game.id}/${mode.id}`).then(setTop);
  }, [mode, waiting, player.renamed]);

  if (!mode.ranking) return <p class="card">Two-player games have no board, only a tally.</p>;
  return (
    <div class="columns">
      <section class="card stack">
        <h3>Top ten</h3>
        {top?.ok
          ? (
            <TenList
              rows={top.value.scores.map(({ name, score, run }) => ({
                who: name ?? "No name",
                note: run ? undefined : "imported",
                score: scoreDigits(mode.ranking, score),
                href: run ? `/run/${run}` : undefined,
              }))}
            />
          )
          : <p class="caption">{top?.detail ?? "Loading…"}</p>}
        <a class="button" href={`/board/${game.id}/${mode.id}`}>Full leaderboard</a>
      </section>
      <section class="card stack">
        <h3>
          <bdi>{nameOf(player)}</bdi>'s best
        </h3>
        <TenList
          rows={own.map((score) => ({
            who: new Date(score.at).toLocaleDateString(undefined, { dateStyle: "medium" }),
            note: { waiting: "waiting", refused: "not accepted", sent: undefined }[score.status],
            score: scoreDigits(mode.ranking, score.score),
            href: runPath(score),
          }))}
        />
      </section>
    </div>
  );
}
