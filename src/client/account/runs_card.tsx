/** The card that lists a player's own runs, each a link to its replay. */

import type { JSX } from "preact";
import { fullTitle } from "../../engine/about.ts";
import { Row } from "../../pages/boards/rows.tsx";
import { findMode, rankedModes } from "../../engine/modes.ts";
import { age } from "../ui/freshness.tsx";
import { catalog } from "../../games/catalog.ts";
import { runPath } from "../data/own_runs.ts";
import type { Player } from "../data/players.ts";
import { type Score, scoresOf, tenBest } from "../data/scores.ts";

const LATEST_SHOWN = 3;

function OwnRow({ score, best }: { score: Score; best: boolean }): JSX.Element | null {
  const gameMode = findMode(catalog, score);
  if (!gameMode) return null;
  const { origin, status, reason, at } = score;
  const kind = best ? "Best" : { fresh: undefined, daily: "Daily", race: "Race" }[origin.kind];
  return (
    <Row gameMode={gameMode} result={score} href={runPath(score)}>
      {fullTitle(gameMode.game, gameMode.mode)} {kind && <mark>{kind}</mark>}{" "}
      {status === "waiting" && <mark>Waiting</mark>}{" "}
      <small class="under">
        {status === "refused" ? `Refused: ${reason}` : age(Date.now() - at)}
      </small>
    </Row>
  );
}

export function RunsCard({ player: { key } }: { player: Player }): JSX.Element {
  const bests = rankedModes(catalog)
    .flatMap(({ game, mode }) => tenBest(key, game.id, mode).slice(0, 1));
  const latest = scoresOf(key).filter((score) => bests.every((best) => best.key !== score.key))
    .slice(-LATEST_SHOWN).reverse();
  return (
    <section id="runs" class="card stack">
      <h2>Runs</h2>
      {bests.length + latest.length === 0
        ? <p class="caption">Your best and latest runs are kept here, and play offline.</p>
        : (
          <ul class="rows">
            {bests.map((score) => <OwnRow key={score.key} score={score} best />)}
            {latest.map((score) => <OwnRow key={score.key} score={score} best={false} />)}
          </ul>
        )}
      <a class="button" href="/watch">Open a replay's file</a>
    </section>
  );
}
