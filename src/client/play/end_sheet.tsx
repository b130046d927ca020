/** What follows a game: the result, the next goal, Play again, Share and More. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { formatScore } from "../../engine/about.ts";
import { slug } from "../../engine/modes.ts";
import { TIME_LIMIT } from "../../engine/run.ts";
import * as addresses from "../../pages/addresses.ts";
import { Icon } from "../../pages/icon.tsx";
import type { Ending } from "../../stage/cartridge.ts";
import { findScore } from "../data/scores.ts";
import { unlessFaulty } from "../game/faults.ts";
import { AskName } from "../ui/ask_name.tsx";
import { HighScores } from "./high_scores.tsx";
import type { Match } from "./match.ts";
import { type Choice, Menu } from "../game/menu.tsx";
import { PracticeOptions } from "./practice_options.tsx";
import { Result, TallyResult } from "./result.tsx";
import { DuelActions, MoreActions, SoloActions } from "./end_actions.tsx";
import { say } from "./words.ts";

const OUT_OF_TIME: Ending = { title: say.twoHours(), detail: say.longestRun() };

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
  const [{ title, detail }] = useState<Ending>(() =>
    outcome.ending === TIME_LIMIT
      ? OUT_OF_TIME
      : unlessFaulty(() => plan.screen.ending(run.state, outcome)) ?? { title: say.gameOver() }
  );
  const more = ([, scores]: readonly Choice[]): ComponentChildren =>
    practice ? <PracticeOptions match={match} onLevel={onRestart} /> : score && (
      <MoreActions
        match={match}
        score={score}
        onAgain={() => onRestart()}
        onScores={scores.act}
      />
    );

  return (
    <Menu
      loaded={plan}
      kind="end"
      onStart={() => onRestart()}
      scores={<HighScores loaded={plan} />}
      more={more}
    >
      {([again], openMore) => (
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
                  <mark>{say.practice()}</mark> {say.doesNotCount()}
                </p>
              </>
            )}
          </div>
          {score && score.score > 0 && <AskName player={player} />}
          <div class="button-row">
            {score && <SoloActions match={match} score={score} onMore={openMore} />}
            {plan.mode.players === 2 && <DuelActions match={match} />}
            {practice && (
              <>
                <button type="button" onClick={again.act}>{say.startAgain()}</button>
                <button type="button" onClick={openMore}>{say.speedAndStart()}</button>
                <a class="button" href={addresses.play(slug(plan))}>{say.playForReal()}</a>
                <a class="button" href={addresses.play(plan.game.id, { mode: plan.mode.id })}>
                  {say.menu()}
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
            <Icon name="again" />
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
  return winner === 0 ? say.youWin() : say.houseWins();
}

function againLabel({ plan, practice }: Match): string {
  if (practice) return say.tryThatAgain();
  return plan.mode.players === 2 ? say.rematch() : say.playAgain();
}
