/** What shows in place of a game that cannot be drawn. */

import type { JSX } from "preact";
import type { GameMode } from "../../engine/modes.ts";
import * as addresses from "../../pages/addresses.ts";
import { NoWebGL } from "../../stage/renderer.ts";

/** Why a game could not be drawn, in words for the player. */
export function explain(error: unknown): string {
  return error instanceof NoWebGL
    ? "The games need WebGL, which this browser has switched off. The leaderboards work without it."
    : `Something went wrong: ${error instanceof Error ? error.message : error}`;
}

export function DrawFailed({ error, loaded }: { error: unknown; loaded: GameMode }): JSX.Element {
  const { game, mode } = loaded;
  return (
    <main class="notice">
      <h1>The game cannot be drawn</h1>
      <p role="alert">{explain(error)}</p>
      <p>A run that was under way is saved, and comes back paused.</p>
      <p class="actions">
        <button type="button" class="primary" onClick={() => location.reload()}>Reload</button>
        {mode.ranking && (
          <a class="button" href={addresses.board(`${game.id}/${mode.id}`)}>Leaderboard</a>
        )}
        <a class="button" href={addresses.home()}>Home</a>
      </p>
    </main>
  );
}
