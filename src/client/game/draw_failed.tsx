/** What shows in place of a game that cannot be drawn. */

import type { JSX } from "preact";
import type { GameMode } from "../../engine/modes.ts";
import * as addresses from "../../pages/addresses.ts";
import { NoWebGL } from "../../stage/renderer.ts";
import { say } from "./words.ts";

/** Why a game could not be drawn, in words for the player. */
export function explainDrawing(error: unknown): string {
  return error instanceof NoWebGL
    ? say.noWebGL()
    : say.wentWrong({ cause: error instanceof Error ? error.message : String(error) });
}

export function DrawFailed({ error, loaded }: { error: unknown; loaded: GameMode }): JSX.Element {
  const { game, mode } = loaded;
  return (
    <main class="notice">
      <h1>{say.cannotDraw()}</h1>
      <p role="alert">{explainDrawing(error)}</p>
      {mode.ranking !== "quickest" && <p>{say.runIsSaved()}</p>}
      <p class="actions">
        <button type="button" class="primary" onClick={() => location.reload()}>
          {say.reload()}
        </button>
        {addresses.hasServer() && mode.ranking && mode.ranking !== "quickest" && (
          <a class="button" href={addresses.board(`${game.id}/${mode.id}`)}>{say.leaderboard()}</a>
        )}
        <a class="button" href={addresses.home()}>{say.home()}</a>
      </p>
    </main>
  );
}
