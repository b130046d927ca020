/** What follows a game: the result, Play again, and at most five other ways to go on. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatScore } from "../../engine/about.ts";
import { slug } from "../../engine/modes.ts";
import { TIME_LIMIT } from "../../engine/run.ts";
import * as addresses from "../../pages/addresses.ts";
import type { Ending } from "../../stage/cartridge.ts";
import { findScore } from "../data/scores.ts";
import { AskName } from "../ui/ask_name.tsx";
import type { Match } from "./match.ts";
import { Menu } from "./menu.tsx";
import { PracticeOptions } from "./practice_options.tsx";
import { Result, TallyResult } from "./result.tsx";
import { DuelWays, MoreWays, SoloWays } from "./end_actions.tsx";

/** The sheet ignores the thumb that was still steering. */
const DEAF_MS = 400;

const OUT_OF_TIME: Ending = { title: "Two hours!", detail: "That is as long as a run can be." };

interface Props {
  readonly match: Match;
  /** Practice can start at a level. */
  readonly onRestart: (level?: number) => void;
  /** Takes a practice run back a few seconds. */
  readonly onRetry: () => void;
}

export function EndSheet({ match, onRestart, onRetry }: Props): JSX.Element {
  const { plan, player, run, finish, practice } = match;
  const outcome = run.outcome!;
  const score = finish?.score && (findScore(finish.score) ?? finish.score);
  const [deaf, setDeaf] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setDeaf(false), DEAF_MS);
    return () => clearTimeout(timer);
  }, []);
  const [{ title, detail }] = useState(() =>
    outcome.ending === TIME_LIMIT ? OUT_OF_TIME : plan.screen.ending(run.state, outcome)
  );
  const more = practice
    ? <PracticeOptions match={match} onLevel={onRestart} />
    : score && <MoreWays match={match} score={score} onAgain={() => onRestart()} />;

  return (
    <Menu loaded={plan} kind="end" onStart={() => onRestart()} deaf={deaf} more={more}>
      {([again, scores], openMore) => (
        <div class="ending">
          <div class="verdict" id="verdict">
            <h1>{houseResult(match) ?? title}</h1>
            {detail && <p class="caption">{detail}</p>}
            {score && <Result match={match} score={score} />}
            {plan.mode.players === 2 && <TallyResult match={match} />}
            {practice && (
              <>
                <p class="final">{formatScore(plan.mode.ranking, outcome.score)}</p>
                <p class="practice">
                  <mark>Practice</mark> This run does not count.
                </p>
              </>
            )}
          </div>
          {score && <AskName player={player} />}
          <div class="ways">
            {score && (
              <SoloWays match={match} score={score} onScores={scores.act} onMore={openMore} />
            )}
            {plan.mode.players === 2 && <DuelWays match={match} />}
            {practice && (
              <>
                <button type="button" onClick={again.act}>Start again</button>
                <button type="button" onClick={openMore}>Speed and start</button>
                <a class="button" href={addresses.play(slug(plan))}>Play for real</a>
                <a class="button" href={addresses.play(plan.game.id, { mode: plan.mode.id })}>
                  Menu
                </a>
              </>
            )}
          </div>
          <button
            type="button"
            class="primary again"
            aria-describedby="verdict"
            onClick={practice ? onRetry : again.act}
          >
            {againLabel(match)}
          </button>
        </div>
      )}
    </Menu>
  );
}

/** Against the house, the winner is named as in the tally, not by colour. */
function houseResult({ plan, run }: Match): string | undefined {
  const winner = run.outcome?.winner;
  if (!plan.house || typeof winner !== "number") return undefined;
  return winner === 0 ? "You win!" : "The house wins!";
}

function againLabel({ plan, practice }: Match): string {
  if (practice) return "Try that again";
  return plan.mode.players === 2 ? "Rematch" : "Play again";
}
