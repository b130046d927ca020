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
import { MoreButton } from "../game/menu.tsx";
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

export function SoloActions(props: Props & { onMore(): void }): JSX.Element {
  return (
    <>
      <ShareResult {...props} />
      <MoreButton onClick={props.onMore} marked={useInstallOffer(props.match)} />
    </>
  );
}

/** What is a tap away from the end of a one-player run. */
export function MoreActions(props: Props & { onAgain(): void; onScores(): void }): JSX.Element {
  const { match, match: { plan, run, finish }, score } = props;
  const [installing, setInstalling] = useState(() => canInstall() && preferences().offered);
  const way = (label: string, query?: object, fragment?: string): JSX.Element => (
    <a class="button half" href={addresses.play(slug(plan), query, fragment)}>{label}</a>
  );
  return (
    <>
      <div class="button-row">
        <button type="button" class="half" onClick={props.onScores}>{say.highScores()}</button>
        <a class="button half" href={runPath(score)}>{say.watch()}</a>
        {plan.rival || run.setup.origin.kind !== "fresh"
          ? way(say.freshGame())
          : plan.loadHuman && way(say.raceHouse(), { race: "house" })}
        {bestRun(currentPlayer().key, plan) && way(say.raceBest(), { race: "best" })}
        {run.outcome?.ending !== "won" &&
          way(say.practiseEnding(), { practice: "" }, finish?.replay)}
        <a class="button half" href={addresses.me()}>{say.nameAndHats()}</a>
        <MenuLink match={match} />
      </div>
      <PlayerChips />
      <button type="button" class="primary again" onClick={props.onAgain}>{say.playAgain()}</button>
      {installing && <InstallOffer onDone={() => setInstalling(false)} />}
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
