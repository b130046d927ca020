/** What follows a game: the result, and the ways to go on. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatScore, fullTitle } from "../../engine/about.ts";
import { TIME_LIMIT } from "../../engine/run.ts";
import type { Ending } from "../../stage/cartridge.ts";
import { dailyResultText } from "../share/daily_text.ts";
import { ShareButton } from "../share/share_button.tsx";
import { renamePlayer } from "../data/outbox.ts";
import { runPath } from "../data/own_runs.ts";
import { currentPlayer, findPlayer, updatePlayer } from "../data/players.ts";
import { prefer, preferences } from "../data/preferences.ts";
import { findScore, type Score, tenBest } from "../data/scores.ts";
import { canInstall, InstallOffer } from "../ui/install_offer.tsx";
import { NameForm } from "../ui/name_form.tsx";
import { PlayerChips } from "../ui/player_chips.tsx";
import type { Finish, Match } from "./match.ts";
import { type Choice, Menu } from "./menu.tsx";
import { RaceResult, Standing } from "./standing.tsx";

/** The last scene shows alone this long. The stylesheet holds the sheet back as long. */
const REVEAL_MS = 900;

/** Then the sheet ignores the thumb that was still steering. */
const DEAF_MS = 300;

const OUT_OF_TIME: Ending = { title: "Two hours!", detail: "That is as long as a run can be." };

interface Props {
  readonly match: Match;
  readonly finish: Finish;
  /** Two players: the winner of each round so far, or null for a tie. */
  readonly winners: readonly (number | null | undefined)[];
  readonly onAgain: () => void;
}

/** True until closed, if it was true at first; `remember` makes sure that it never is again. */
function useOnce(first: () => boolean, remember: () => void): [boolean, () => void] {
  const [open, setOpen] = useState(first);
  useEffect(() => open ? remember() : undefined, []);
  return [open, () => setOpen(false)];
}

function Tally({ match: { plan, run }, winners }: Props): JSX.Element {
  const won = (seat: number | null): number => winners.filter((winner) => winner === seat).length;
  return (
    <>
      <div class="tally">
        {plan.screen.readout(run.state).seats?.map(({ color }, seat) => (
          <p key={seat} style={{ "--seat": color }}>
            P{seat + 1} <b class="final">{won(seat)}</b>
          </p>
        ))}
      </div>
      <p class="caption">Games won{won(null) > 0 && `, and ${won(null)} tied`}</p>
    </>
  );
}

function Result({ match, finish, score }: Props & { score: Score }): JSX.Element {
  const { plan: { game, mode, rival }, best } = match;
  const whose = score.origin.kind === "daily" ? "best of the day" : "best";
  return (
    <>
      <p class="final">{formatScore(mode.ranking, score.score)}</p>
      {score.badge && <p>★ {game.badges?.[score.badge]}</p>}
      {rival && <RaceResult ranking={mode.ranking} score={score} rival={rival} />}
      {finish.newBest
        ? <p class="new-best">New {whose}!</p>
        : best && <p>Your {whose}: {formatScore(mode.ranking, best.score)}</p>}
      <Standing score={score} />
    </>
  );
}

function Ways(
  { match, score, scores }: { match: Match; score: Score; scores: Choice },
): JSX.Element {
  const { plan: { game, mode, rival } } = match;
  const title = fullTitle(game, mode);
  const daily = score.origin.kind === "daily";
  const text = daily
    ? dailyResultText(score)
    : `${formatScore(mode.ranking, score.score)} in ${title}. Can you beat that?`;
  return (
    <>
      <ShareButton path={daily ? "/daily" : runPath(score)} title={title} text={text} />
      <button type="button" onClick={scores.act}>High scores</button>
      <a class="button" href={runPath(score)}>Watch</a>
      {rival || daily
        ? <a class="button" href={`/play/${game.id}/${mode.id}`}>Fresh game</a>
        : tenBest(currentPlayer().key, game.id, mode).length > 0 && (
          <a class="button" href={`/play/${game.id}/${mode.id}?race=best`}>Race my best</a>
        )}
    </>
  );
}

export function EndSheet(props: Props): JSX.Element {
  const { match, finish, onAgain } = props;
  const { plan, player, run } = match;
  const score = finish.score && (findScore(finish.score) ?? finish.score);
  const [deaf, setDeaf] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setDeaf(false), REVEAL_MS + DEAF_MS);
    return () => clearTimeout(timer);
  }, []);
  const [naming, stopNaming] = useOnce(
    () => score !== undefined && !findPlayer(player.key)?.asked,
    () => updatePlayer(player.key, { asked: true }),
  );
  const [offering, stopOffering] = useOnce(
    () => canInstall() && !preferences().offered,
    () => prefer({ offered: true }),
  );
  const { title, detail } = finish.outcome.ending === TIME_LIMIT
    ? OUT_OF_TIME
    : plan.screen.ending(run.state, finish.outcome);

  function name(chosen: string): void {
    renamePlayer(player, chosen);
    stopNaming();
  }

  return (
    <Menu loaded={plan} kind="end" onStart={onAgain} deaf={deaf}>
      {([again, scores]) => (
        <div class="two-columns">
          <div class="verdict" id="verdict">
            <h1>{title}</h1>
            {detail && <p class="caption">{detail}</p>}
            {score ? <Result {...props} score={score} /> : <Tally {...props} />}
          </div>
          <div class="stack">
            <button
              type="button"
              class="primary again"
              aria-describedby="verdict"
              onClick={again.act}
            >
              {score ? "Play again" : "Rematch"}
            </button>
            {naming && (
              <NameForm label="Your name on the boards" submit="Save" onName={name}>
                <button type="button" class="quiet" onClick={stopNaming}>Skip</button>
              </NameForm>
            )}
            <div class="ways">
              {score && <Ways match={match} score={score} scores={scores} />}
              <a class="button" href={`/play/${plan.game.id}?mode=${plan.mode.id}`}>Menu</a>
              {score
                ? !naming && <a class="button" href="/me">Rename</a>
                : <a class="button" href={`/watch#${finish.replay}`}>Watch</a>}
            </div>
            {score && <PlayerChips />}
            {offering && <InstallOffer onDone={stopOffering} />}
          </div>
        </div>
      )}
    </Menu>
  );
}
