/** The end screen's buttons, besides Play again. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatScore, fullTitle } from "../../engine/about.ts";
import { slug } from "../../engine/modes.ts";
import { TICKS_PER_SECOND } from "../../engine/ticks.ts";
import * as addresses from "../../pages/addresses.ts";
import { runPath } from "../data/own_runs.ts";
import { currentPlayer } from "../data/players.ts";
import { prefer, preferences } from "../data/preferences.ts";
import { bestRun, challengeDay, type Score } from "../data/scores.ts";
import { LookPicker } from "../game/looks.tsx";
import { ShareDaily } from "../share/daily_result.tsx";
import { ShareButton } from "../share/share_button.tsx";
import { canInstall, InstallOffer } from "../ui/install_offer.tsx";
import { PlayerChips } from "../ui/player_chips.tsx";
import type { Match } from "./match.ts";
import { gamesPlayed } from "./played.ts";
import { clearTally } from "./tally.ts";
import { say } from "./words.ts";

/** Installing is offered to someone who has played this often, or a game this long. */
const OFFER_GAMES = 3;
const OFFER_TICKS = 30 * TICKS_PER_SECOND;

interface Props {
  readonly match: Match;
  readonly score: Score;
}

function MenuLink({ match: { plan } }: { match: Match }): JSX.Element {
  return (
    <a class="button" href={addresses.play(plan.game.id, { mode: plan.mode.id })}>{say.menu()}</a>
  );
}

function ShareResult({ match: { plan: { game, mode } }, score }: Props): JSX.Element {
  const day = mode === game.modes[0] && challengeDay(score);
  if (day) return <ShareDaily owner={score.owner} day={day} />;
  const title = fullTitle(game, mode);
  const text = say.dare({ score: formatScore(mode.ranking, score.score), game: title });
  return <ShareButton path={runPath(score)} title={title} text={text} />;
}

/** True on one end screen only, and not before the player has shown that they like the arcade. */
function useInstallOffer({ player, run }: Match): boolean {
  const [offering] = useState(() =>
    canInstall() && !preferences().offered &&
    (run.ticks >= OFFER_TICKS || gamesPlayed(player, run.setup) >= OFFER_GAMES)
  );
  useEffect(() => offering ? prefer({ offered: true }) : undefined, []);
  return offering && canInstall();
}

export function SoloActions(props: Props & { onScores(): void; onMore(): void }): JSX.Element {
  const { plan, run, finish } = props.match;
  const address = addresses.play(slug(plan));
  const offering = useInstallOffer(props.match);
  return (
    <>
      {run.outcome?.ending !== "won" && (
        <a class="button half" href={addresses.play(slug(plan), { practice: "" }, finish?.replay)}>
          {say.tryThatAgain()}
        </a>
      )}
      {plan.rival || run.setup.origin.kind !== "fresh"
        ? <a class="button half" href={address}>{say.freshGame()}</a>
        : plan.loadHuman && (
          <a class="button half" href={addresses.play(slug(plan), { race: "house" })}>
            {say.raceHouse()}
          </a>
        )}
      <ShareResult {...props} />
      {offering
        ? <button type="button" class="offer" onClick={props.onMore}>{say.install()}</button>
        : <button type="button" onClick={props.onScores}>{say.highScores()}</button>}
      <button type="button" onClick={props.onMore}>{say.more()}</button>
    </>
  );
}

/** What is a tap away from the end of a one-player run. */
export function MoreActions({ match, score, onAgain }: Props & { onAgain(): void }): JSX.Element {
  const { plan } = match;
  const [installing, setInstalling] = useState(() => canInstall() && preferences().offered);
  return (
    <>
      {installing && <InstallOffer onDone={() => setInstalling(false)} />}
      <div class="button-row">
        <a class="button half" href={runPath(score)}>{say.watch()}</a>
        {bestRun(currentPlayer().key, plan) && (
          <a class="button half" href={addresses.play(slug(plan), { race: "best" })}>
            {say.raceBest()}
          </a>
        )}
        <a class="button half" href={addresses.play(slug(plan), { practice: "" })}>
          {say.practice()}
        </a>
        <a class="button half" href={addresses.board(slug(plan))}>{say.leaderboard()}</a>
        <a class="button" href={addresses.me()}>{say.rename()}</a>
        <MenuLink match={match} />
      </div>
      <PlayerChips />
      <button type="button" class="primary again" onClick={onAgain}>{say.playAgain()}</button>
      <LookPicker />
    </>
  );
}

export function DuelActions({ match }: { match: Match }): JSX.Element {
  return (
    <>
      <a class="button" href={addresses.watch(match.finish?.replay)}>{say.watch()}</a>
      <button type="button" onClick={() => clearTally(match.plan)}>{say.resetWins()}</button>
      <MenuLink match={match} />
    </>
  );
}
