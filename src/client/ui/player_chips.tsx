/** Says who is playing, and switches or adds a player in one tap. */

import type { JSX } from "preact";
import { Icon } from "../../pages/icon.tsx";
import { say as reasons } from "../../protocol/reasons.ts";
import { addPlayer, allPlayers, choosePlayer, currentPlayer, nameOf } from "../data/players.ts";
import { say } from "./words.ts";

/** `onOwn` hears a press on the player who is chosen already, unless it is half of a double tap. */
export function PlayerChips({ onOwn }: { onOwn?: () => void }): JSX.Element {
  const current = currentPlayer();
  return (
    <div class="chips players" role="group" aria-label={say.whoIsPlaying()}>
      <span class="caption">{say.playingAs()}</span>
      {allPlayers().map((player) => (
        <button
          key={player.key}
          type="button"
          aria-pressed={player.key === current.key}
          onClick={({ detail }) =>
            player.key === current.key ? detail < 2 && onOwn?.() : choosePlayer(player)}
        >
          <bdi>{nameOf(player)}</bdi>
        </button>
      ))}
      <button type="button" aria-label={say.addPlayer()} onClick={() => addPlayer()}>
        <Icon name="plus" />
      </button>
      {current.deleted && <p class="problem request" role="alert">{reasons.deletedElsewhere()}</p>}
    </div>
  );
}
