/** What opens when a game is chosen: its modes and its numbered menu. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { formatScore } from "../../engine/about.ts";
import { Poster } from "../../pages/poster.tsx";
import { currentPlayer } from "../data/players.ts";
import { dropSavedRun, savedRun } from "../data/saved_runs.ts";
import { tenBest } from "../data/scores.ts";
import { useStorage } from "../data/storage.ts";
import { navigate } from "../navigation.ts";
import { PlayerChips } from "../player_chips.tsx";
import { applyUpdate } from "../updates.ts";
import { Choices, Menu } from "./menu.tsx";
import type { Loaded } from "./plan.ts";

/** On a game's address, this asks for the saved run to go on at once. */
export const CONTINUE = "#continue";

export function GameMenu({ loaded }: { loaded: Loaded }): JSX.Element {
  useStorage();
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
    <main class="cabinet" data-phase="menu">
      <Menu
        loaded={loaded}
        kind="front"
        onStart={start}
        onContinue={saved && (() => navigate(address + CONTINUE))}
      >
        {(choices) => (
          <div class="spread">
            <div class="stack">
              <header class="marquee">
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
