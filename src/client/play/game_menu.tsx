/** What opens when a game is chosen: its modes and its numbered menu. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { formatScore } from "../../engine/about.ts";
import { SKILL_NAMES } from "../../engine/human.ts";
import { type Deeds, earns, goalText, MEDALS } from "../../engine/medals.ts";
import { newestRevision, slug } from "../../engine/modes.ts";
import * as addresses from "../../pages/addresses.ts";
import { Medal } from "../../pages/medal.tsx";
import { Poster } from "../../pages/poster.tsx";
import { allPlayers, currentPlayer } from "../data/players.ts";
import { dropSavedRun, latestSavedRun, savedRun } from "../data/saved_runs.ts";
import { bestRun, medalRun } from "../data/scores.ts";
import { navigate } from "../ui/navigation.ts";
import { PlayerChips } from "../ui/player_chips.tsx";
import { applyUpdate } from "../ui/updates.ts";
import { HighScores } from "./high_scores.tsx";
import { Choices, Menu, MoreButton } from "../game/menu.tsx";
import type { LoadedMode } from "../game/loaded_mode.ts";
import { say } from "./words.ts";

function Medals({ loaded: { mode }, best }: { loaded: LoadedMode; best?: Deeds }): JSX.Element {
  const medals = mode.medals?.[newestRevision(mode)];
  return (
    <div>
      <p class="caption" aria-hidden="true">{say.medals()}</p>
      <ul class="medal-ladder" aria-label={say.medals()} translate={false}>
        {medals && MEDALS.map((medal) => (
          <li key={medal}>
            <Medal medal={medal} earned={earns(medals[medal], best)} />
            {goalText(mode, medals[medal], true)}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The other ways to play a mode. */
function OtherWays({ loaded }: { loaded: LoadedMode }): JSX.Element {
  const solo = loaded.mode.players === 1;
  return (
    <>
      {solo && (
        <a class="button" href={addresses.play(slug(loaded), { practice: "" })}>{say.practice()}</a>
      )}
      {solo && loaded.loadHuman && (
        <a class="button" href={addresses.play(slug(loaded), { race: "house" })}>
          {say.raceHouse()}
        </a>
      )}
      {loaded.loadHuman && (
        <a class="button" href={addresses.watchHouse(slug(loaded))}>{say.watchHouse()}</a>
      )}
      {!solo && addresses.hasServer() && (
        <a class="button" href={addresses.room(undefined, { new: slug(loaded) })}>
          {say.friendByLink()}
        </a>
      )}
      {solo && <PlayerChips />}
    </>
  );
}

function Rivals({ loaded }: { loaded: LoadedMode }): JSX.Element {
  return (
    <section class="rivals button-row" aria-label={say.playAgainst()}>
      <span>{say.house()}</span>
      {SKILL_NAMES.map((skill) => (
        <a
          key={skill}
          class="button"
          href={addresses.play(slug(loaded), { house: skill })}
          aria-label={say.houseAt({ strength: say.strength({ skill }) })}
        >
          {say.strength({ skill })}
        </a>
      ))}
    </section>
  );
}

export function GameMenu({ loaded }: { loaded: LoadedMode }): JSX.Element {
  useEffect(applyUpdate, []);
  const { game, mode } = loaded;
  const owner = currentPlayer().key;
  const slot = { game: game.id, mode: mode.id, origin: { kind: "fresh" } } as const;
  // Start gives up a game of two friends, but Continue also finds one against the house.
  const own = savedRun(owner, slot);
  const saved = mode.players === 2 ? latestSavedRun(owner, game.id, mode.id) : own;
  const address = addresses.play(`${game.id}/${mode.id}`);
  const best = bestRun(owner, loaded);

  function start(): void {
    if (own) dropSavedRun(owner, { ...slot, seed: own.seed });
    navigate(address);
  }

  return (
    <main class="game-screen" data-phase="menu">
      <Menu
        loaded={loaded}
        kind="front"
        scores={<HighScores loaded={loaded} />}
        more={() => <OtherWays loaded={loaded} />}
        onStart={start}
        onContinue={saved && (() => navigate(`${saved.address.split("#")[0]}#continue`))}
      >
        {(choices, openMore) => (
          <div class="two-columns">
            <div class="stack">
              <header class="game-heading">
                <Poster game={game} lively />
                <div>
                  <h1>{game.title}</h1>
                  {best && <p>{say.bestScore({ score: formatScore(mode.ranking, best.score) })}</p>}
                </div>
              </header>
              {game.modes.length > 1 && (
                <div class="chips" role="group" aria-label={say.mode()}>
                  {game.modes.map(({ id, title }) => (
                    <button
                      key={id}
                      type="button"
                      aria-pressed={id === mode.id}
                      onClick={() =>
                        navigate(addresses.play(game.id, { mode: id }), { replace: true })}
                    >
                      {title}
                    </button>
                  ))}
                </div>
              )}
              <p class="blurb" aria-live="polite">{mode.blurb}</p>
              {mode.medals && (
                <Medals loaded={loaded} best={medalRun(currentPlayer().key, loaded)} />
              )}
              {mode.players === 2 && loaded.loadHuman && <Rivals loaded={loaded} />}
            </div>
            <div class="stack">
              <Choices choices={choices} />
              <MoreButton onClick={openMore} />
              {mode.players === 1 && allPlayers().length > 1 && <PlayerChips />}
            </div>
          </div>
        )}
      </Menu>
    </main>
  );
}
