/** How a newcomer gets in: one button, and a name if they like. */

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { nameProblem, normalizeName } from "../../protocol/name.ts";
import { allPlayers, updatePlayer } from "../data/players.ts";
import { saveProfile } from "../data/profile.ts";
import { explain } from "../ui/explain.ts";
import { PlayerChips } from "../ui/player_chips.tsx";
import { useRequest } from "../ui/use_request.tsx";
import { failureOf, isDuelRoom, isMember, type OpenRoom, type RoomFailure } from "./room.ts";
import { say } from "./words.ts";

/** Joins under the name that was typed, or else under the player's own or a nickname. */
export async function joinRoom(
  { session, player }: OpenRoom,
  typed = "",
): Promise<RoomFailure | void> {
  const name = normalizeName(typed);
  const renamed = name !== "" && name !== player.name;
  const detail = renamed && nameProblem(name);
  if (detail) return { detail };
  const saved = await saveProfile(player, renamed ? { name } : {});
  if (!saved.ok) return { detail: explain(saved) };
  if (renamed) updatePlayer(player.key, { name: saved.value.name, renamed: false, asked: true });
  return await failureOf(session.join());
}

/** Why someone who is no member can only watch. */
function whyOnlyWatching({ view, you }: OpenRoom): string | undefined {
  if (view.members.length >= view.capacity) {
    return isDuelRoom(view) ? say.duelIsFull() : say.roomIsFull();
  }
  if (view.closed && you !== view.maker) return say.roomIsClosed();
  return undefined;
}

/** Nothing for a member or a big screen. */
export function JoinForm({ room }: { room: OpenRoom }): JSX.Element | null {
  const id = useId();
  const [text, setText] = useState(room.player.name ?? "");
  const { run, problem } = useRequest();
  if (room.big || isMember(room)) return null;
  const reason = whyOnlyWatching(room);
  if (reason) return <p class="caption room-note">{reason}</p>;

  function submit(event: Event): void {
    event.preventDefault();
    run(() => joinRoom(room, text));
  }
  return (
    <form class="card join name-form" onSubmit={submit}>
      {allPlayers().length > 1 && <PlayerChips />}
      {!room.view.nicknames && <label class="caption" for={id}>{say.yourName()}</label>}
      <div>
        {!room.view.nicknames && (
          <input
            id={id}
            name="name"
            type="text"
            dir="auto"
            autocomplete="off"
            enterkeyhint="go"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
        <button type="submit" class="primary large">{say.join()}</button>
      </div>
      {problem}
    </form>
  );
}
