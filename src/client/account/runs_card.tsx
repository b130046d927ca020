/** The card that lists a player's own runs, each a link to its replay. */

import { Fragment, type JSX } from "preact";
import { fullTitle } from "../../engine/about.ts";
import * as addresses from "../../pages/addresses.ts";
import { Row } from "../../pages/boards/rows.tsx";
import { findMode, newestRevision, rankedModes } from "../../engine/modes.ts";
import { explainUnsent } from "../ui/explain.ts";
import { age } from "../ui/freshness.tsx";
import { catalog } from "../../games/catalog.ts";
import { runPath } from "../data/own_runs.ts";
import type { Player } from "../data/players.ts";
import { now } from "../data/clock.ts";
import { bestRuns, type Score, scoresOf } from "../data/scores.ts";
import { say } from "./words.ts";

const LATEST_SHOWN = 3;

const ORIGIN_TAGS = { fresh: undefined, daily: say.daily(), race: say.race() };

function OwnRow({ score, best }: { score: Score; best?: boolean }): JSX.Element | null {
  const gameMode = findMode(catalog, score);
  if (!gameMode) return null;
  const { origin, status, at } = score;
  const reason = explainUnsent(score);
  const tags = [
    best && say.best(),
    ORIGIN_TAGS[origin.kind],
    status === "waiting" && say.waiting(),
  ];
  return (
    <Row gameMode={gameMode} result={score} href={runPath(score)}>
      {fullTitle(gameMode.game, gameMode.mode)} {tags.map((tag) =>
        tag && (
          <Fragment key={tag}>
            <mark>{tag}</mark>
            {" "}
          </Fragment>
        )
      )}
      <small class="under">
        {status === "refused" ? say.refused({ cause: reason ?? "" }) : reason ?? age(now() - at)}
      </small>
    </Row>
  );
}

export function RunsCard({ player: { key } }: { player: Player }): JSX.Element {
  const bests: Score[] = [];
  const earlier: Score[] = [];
  for (const gameMode of rankedModes(catalog)) {
    for (const best of bestRuns(key, gameMode)) {
      (best.revision === newestRevision(gameMode.mode) ? bests : earlier).push(best);
    }
  }
  const latest = scoresOf(key).filter((score) => !bests.includes(score) && !earlier.includes(score))
    .slice(-LATEST_SHOWN).reverse();
  return (
    <section class="card stack">
      {bests.length + latest.length === 0
        ? <p class="caption">{say.yourBestAndLatestRuns()}</p>
        : (
          <ul class="rows">
            {bests.map((score) => <OwnRow key={score.key} score={score} best />)}
            {latest.map((score) => <OwnRow key={score.key} score={score} />)}
          </ul>
        )}
      {earlier.length > 0 && (
        <>
          <h2>{say.bestsUnderEarlierRules()}</h2>
          <ul class="rows">{earlier.map((score) => <OwnRow key={score.key} score={score} />)}</ul>
        </>
      )}
      <a class="button" href={addresses.watch()}>{say.openReplaysFile()}</a>
    </section>
  );
}
