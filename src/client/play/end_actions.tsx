/** The end screen's ways to go on, besides Play again. */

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
import { gamesPlayed } from "./save_run.ts";
import type { Match } from "./match.ts";
import { clearTally } from "./tally.ts";

/** Installing is offered to someone who has played this often, or a game this long. */
const OFFER_GAMES = 3;
const OFFER_TICKS = 30 * TICKS_PER_SECOND;

interface Props {
  readonly match: Match;
  readonly score: Score;
}

function MenuLink({ match: { plan } }: { match: Match }): JSX.Element {
  return <a class="button" href={addresses.play(plan.game.id, { mode: plan.mode.id })}>Menu</a>;
}

function ShareResult({ match: { plan: { game, mode } }, score }: Props): JSX.Element {
  const day = mode === game.modes[0] && challengeDay(score);
  if (day) return <ShareDaily owner={score.owner} day={day} />;
  const title = fullTitle(game, mode);
  const text = `${formatScore(mode.ranking, score.score)} in ${title}. Can you beat that?`;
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

export function SoloWays(props: Props & { onScores(): void; onMore(): void }): JSX.Element {
  const { plan, run, finish } = props.match;
  const address = addresses.play(slug(plan));
  const offering = useInstallOffer(props.match);
  return (
    <>
      {run.outcome?.ending !== "won" && (
        <a class="button half" href={addresses.play(slug(plan), { practice: "" }, finish?.replay)}>
          Try that again
        </a>
      )}
      {plan.rival || run.setup.origin.kind !== "fresh"
        ? <a class="button half" href={address}>Fresh game</a>
        : plan.loadHuman && (
          <a class="button half" href={addresses.play(slug(plan), { race: "house" })}>
            Race the house
          </a>
        )}
      <ShareResult {...props} />
      {offering
        ? <button type="button" class="offer" onClick={props.onMore}>Install…</button>
        : <button type="button" onClick={props.onScores}>High scores</button>}
      <button type="button" onClick={props.onMore}>More</button>
    </>
  );
}

/** What is a tap away from the end of a one-player run. */
export function MoreWays({ match, score, onAgain }: Props & { onAgain(): void }): JSX.Element {
  const { plan } = match;
  const [installing, setInstalling] = useState(() => canInstall() && preferences().offered);
  return (
    <>
      {installing && <InstallOffer onDone={() => setInstalling(false)} />}
      <div class="ways">
        <a class="button half" href={runPath(score)}>Watch</a>
        {bestRun(currentPlayer().key, plan) && (
          <a class="button half" href={addresses.play(slug(plan), { race: "best" })}>
            Race my best
          </a>
        )}
        <a class="button half" href={addresses.play(slug(plan), { practice: "" })}>Practice</a>
        <a class="button half" href={addresses.board(slug(plan))}>Leaderboard</a>
        <a class="button" href={addresses.me()}>Rename</a>
        <MenuLink match={match} />
      </div>
      <PlayerChips />
      <button type="button" class="primary again" onClick={onAgain}>Play again</button>
      <LookPicker />
    </>
  );
}

export function DuelWays({ match }: { match: Match }): JSX.Element {
  return (
    <>
      <a class="button" href={addresses.watch(match.finish?.replay)}>Watch</a>
      <button type="button" onClick={() => clearTally(match.plan)}>Reset wins</button>
      <MenuLink match={match} />
    </>
  );
}
