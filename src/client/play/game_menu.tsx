/** What opens when a game is chosen: its modes and its numbered menu. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { formatScore } from "../../engine/about.ts";
import { Poster } from "../../pages/poster.tsx";
import { currentPlayer } from "../data/players.ts";
import { dropSavedRun, savedRun } from "../data/saved_runs.ts";
import { tenBest } from "../data/scores.ts";
import { navigate } from "../ui/navigation.ts";
import { PlayerChips } from "../ui/player_chips.tsx";
import { applyUpdate } from "../ui/updates.ts";
import { Choices, Menu } from "./menu.tsx";
import type { LoadedMode } from "../game/loaded_mode.ts";

/** On a game's address, this asks for the saved run to go on at once. */
export const CONTINUE = "#continue";

export function GameMenu({ loaded }: { loaded: LoadedMode }): JSX.Element {
  useEffect(applyUpdate, []);
  const { game, mode } = loaded;
  const owner = currentPlayer().key;
  const slot = { game: game.id, mode: mode.id, origin: { kind: "fresh" } } as const;
  const saved = savedRun(owner, slot);
  const address = `/play/${game.id}/${mode.id}`;
  const [best] = tenBest(owner, game.id, mode);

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
        onContinue={saved && (() => navigate(address + CONTINUE))}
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
                      onClick={() => navigate(`/play/${game.id}?mode=${id}`, { replace: true })}
                    >
                      {title}
                    </button>
                  ))}
                </div>
              )}
              <p class="blurb" aria-live="polite">{mode.blurb}</p>
            </div>
            <div class="stack">
              <Choices choices={choices} />
              <PlayerChips />
            </div>
          </div>
        )}
      </Menu>
    </main>
  );
}
