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
import { currentPlayer } from "../data/players.ts";
import { dropSavedRun, savedRun } from "../data/saved_runs.ts";
import { bestRun, medalRun } from "../data/scores.ts";
import { navigate } from "../ui/navigation.ts";
import { PlayerChips } from "../ui/player_chips.tsx";
import { applyUpdate } from "../ui/updates.ts";
import { STRENGTHS } from "./caption.tsx";
import { Choices, Menu } from "./menu.tsx";
import type { LoadedMode } from "../game/loaded_mode.ts";

function Medals({ loaded: { mode }, best }: { loaded: LoadedMode; best?: Deeds }): JSX.Element {
  const medals = mode.medals?.[newestRevision(mode)];
  return (
    <ul class="medal-ladder" aria-label="Medals" translate={false}>
      {medals && MEDALS.map((medal) => (
        <li key={medal}>
          <Medal medal={medal} earned={earns(medals[medal], best)} />
          {goalText(mode, medals[medal], true)}
        </li>
      ))}
    </ul>
  );
}

function SoloExtras({ loaded }: { loaded: LoadedMode }): JSX.Element {
  return (
    <div class="ways">
      <a class="button" href={addresses.play(slug(loaded), { practice: "" })}>Practice</a>
      {loaded.loadHuman && (
        <>
          <a class="button" href={addresses.play(slug(loaded), { race: "house" })}>
            Race the house
          </a>
          <a class="button" href={addresses.watchHouse(slug(loaded))} aria-label="Watch the house">
            Watch
          </a>
        </>
      )}
    </div>
  );
}

function Rivals({ loaded }: { loaded: LoadedMode }): JSX.Element {
  return (
    <section class="rivals" aria-label="Play against">
      <div class="ways">
        <a class="button half" href={addresses.play(slug(loaded))}>Someone on this device</a>
        <a class="button half" href={addresses.room(undefined, { new: slug(loaded) })}>
          A friend by link
        </a>
      </div>
      {loaded.loadHuman && (
        <div class="ways">
          <a href={addresses.watchHouse(slug(loaded))} aria-label="Watch the house">The house</a>
          {SKILL_NAMES.map((skill) => (
            <a
              key={skill}
              class="button"
              href={addresses.play(slug(loaded), { house: skill })}
              aria-label={`The house: ${STRENGTHS[skill]}`}
            >
              {STRENGTHS[skill]}
            </a>
          ))}
        </div>
      )}
    </section>
  );
}

export function GameMenu({ loaded }: { loaded: LoadedMode }): JSX.Element {
  useEffect(applyUpdate, []);
  const { game, mode } = loaded;
  const owner = currentPlayer().key;
  const slot = { game: game.id, mode: mode.id, origin: { kind: "fresh" } } as const;
  const saved = savedRun(owner, slot);
  const address = addresses.play(`${game.id}/${mode.id}`);
  const best = bestRun(owner, loaded);

  function start(): void {
    if (saved) dropSavedRun(owner, { ...slot, seed: saved.seed });
    navigate(address);
  }

  return (
    <main class="game-screen" data-phase="menu">
      <Menu
        loaded={loaded}
        kind="front"
        onStart={start}
        onContinue={saved && (() => navigate(`${saved.address}#continue`))}
      >
        {(choices) => (
          <div class="two-columns">
            <div class="stack">
              <header class="game-heading">
                <Poster game={game} />
                <div>
                  <h1>{game.title}</h1>
                  {best && <p>Best: {formatScore(mode.ranking, best.score)}</p>}
                </div>
              </header>
              {game.modes.length > 1 && (
                <div class="chips" role="group" aria-label="Mode">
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
              {mode.players === 2 && <Rivals loaded={loaded} />}
            </div>
            <div class="stack">
              <Choices choices={choices} />
              {mode.players === 1 && <SoloExtras loaded={loaded} />}
              {mode.players === 1 && <PlayerChips />}
            </div>
          </div>
        )}
      </Menu>
    </main>
  );
}
