/** Says who is playing, and switches or adds a player in one tap. */

import type { JSX } from "preact";
import { Icon } from "../../pages/icon.tsx";
import {
  addPlayer,
  allPlayers,
  choosePlayer,
  currentPlayer,
  DELETED_NEWS,
  nameOf,
} from "../data/players.ts";

export function PlayerChips(): JSX.Element {
  const current = currentPlayer();
  return (
    <div class="chips players" role="group" aria-label="Who is playing">
      <span class="caption">Playing as</span>
      {allPlayers().map((player) => (
        <button
          key={player.key}
          type="button"
          aria-pressed={player.key === current.key}
          onClick={() => choosePlayer(player)}
        >
          <bdi>{nameOf(player)}</bdi>
        </button>
      ))}
      <button type="button" aria-label="Add a player" onClick={() => addPlayer()}>
        <Icon name="plus" />
      </button>
      {current.deleted && <p class="problem request" role="alert">{DELETED_NEWS}</p>}
    </div>
  );
}
