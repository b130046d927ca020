/** The waiting room: the ways in, who has come, and the round that is next. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { LinkCode } from "../share/link_code.tsx";
import { AskName } from "../ui/ask_name.tsx";
import { JoinForm, joinRoom } from "./join_form.tsx";
import { NextRound, StartButton } from "./next_round.tsx";
import { isDuelRoom, isMember, modeOfRound, type OpenRoom } from "./room.ts";
import { RoomFrame } from "./room_frame.tsx";
import { InviteButton } from "./room_menu.tsx";
import { say } from "./words.ts";

/** With more than this many names, each is written smaller. */
const FEW_NAMES = 18;

function Arrivals({ room: { view, you, big } }: { room: OpenRoom }): JSX.Element {
  const { away } = view;
  // Those who have just come look for their names.
  const members = big ? [...view.members].reverse() : view.members;
  return (
    <section class="stack arrivals">
      <h2 aria-live="polite">
        {members.length === 0 ? say.nobodyHere() : say.playersHere({ count: members.length })}
      </h2>
      <ul data-many={members.length > FEW_NAMES ? "" : undefined}>
        {members.map(({ player, name }) => (
          <li key={player} class={player === you ? "own" : undefined}>
            <bdi translate={false}>{name}</bdi>
            {away.includes(player) && <small>{say.away()}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Invitation({ room }: { room: OpenRoom }): JSX.Element {
  const { code, closed } = room.view;
  return (
    <section class="card invitation">
      <p class="caption">{closed ? say.closed() : say.scanToJoin()}</p>
      <p class="code" translate={false}>{code}</p>
      {!room.big && <InviteButton room={room} />}
      <LinkCode path={addresses.room(code)} />
    </section>
  );
}

export function Lobby({ room }: { room: OpenRoom }): JSX.Element {
  const { view, you, big } = room;
  const startsByItself = isDuelRoom(view) &&
    view.rounds.every((_, index) => modeOfRound(view, index)?.mode.players === 2);
  // Whoever makes a duel means to play it. If this fails, Join is there to try again.
  useEffect(() => {
    if (startsByItself && !big && you === view.maker && !isMember(room)) joinRoom(room);
  }, []);
  const heading = startsByItself ? say.duel() : say.playWithFriends();
  return (
    <RoomFrame room={room} phase="lobby" kind="lobby" heading={heading}>
      <div class="stack lobby-top">
        <JoinForm room={room} />
        {startsByItself && isMember(room) && !big && !view.nicknames && (
          <AskName player={room.player} label={say.yourName()} insist />
        )}
        <NextRound room={room} />
        {startsByItself ? <p class="room-note">{say.duelBegins()}</p> : <StartButton room={room} />}
      </div>
      <Invitation room={room} />
      <Arrivals room={room} />
    </RoomFrame>
  );
}
